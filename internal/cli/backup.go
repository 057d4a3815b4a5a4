package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"filippo.io/age"
	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/backup"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// backupFlags say, as typed, where a delete's backup goes.
type backupFlags struct {
	backup    string
	encryptTo []string
}

func (f *backupFlags) bindBackup(cmd *cobra.Command) {
	set := cmd.Flags()
	set.StringVar(&f.backup, "backup", "", "Where to save what undo needs: a new file, or none; by default in your state folder")
	set.StringArrayVar(&f.encryptTo, "encrypt-to", nil, "Encrypt the backup to this age or SSH public key, or file of them, and save Secrets too; repeatable; also from CASCADE_ENCRYPT_TO")
}

// keeper returns what makes the backup, or nil if there is to be none.
func (f *backupFlags) keeper() (*backup.Keeper, error) {
	keys, source := f.encryptTo, "--encrypt-to"
	switch fromEnvironment := os.Getenv("CASCADE_ENCRYPT_TO"); {
	case f.backup == "none" && len(keys) > 0:
		return nil, errors.New("--encrypt-to cannot be used with --backup=none")
	case f.backup == "none":
		return nil, nil
	case slices.Contains(keys, ""):
		return nil, errors.New("--encrypt-to is empty")
	case f.backup == "-":
		return nil, errors.New("--backup takes a file, or none")
	case len(keys) == 0 && fromEnvironment != "":
		keys, source = []string{fromEnvironment}, "CASCADE_ENCRYPT_TO"
	}
	store, _ := backup.DefaultStore() // without one, Save says so
	keeper := &backup.Keeper{Store: store, File: f.backup}
	for _, key := range keys {
		recipients, err := recipientsOf(key)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		keeper.Recipients = append(keeper.Recipients, recipients...)
	}
	return keeper, nil
}

// recipientsOf takes a public key, or the name of a file of them. A key is tried first, so that no file can stand in for it.
func recipientsOf(keyOrFile string) ([]age.Recipient, error) {
	recipients, notAKey := backup.ParseRecipients(keyOrFile)
	if _, err := os.Stat(keyOrFile); notAKey == nil || err != nil {
		return recipients, notAKey
	}
	content, err := text.ReadFile(keyOrFile, strings.NewReader(""))
	if err != nil {
		return nil, err
	}
	return backup.ParseRecipients(string(content))
}

// undoable says, for the prompt, what undo could bring back of a plan.
func (in invocation) undoable(ctx context.Context, p *api.Plan) string {
	if in.keeper == nil {
		return render.Undoable(nil)
	}
	coverage, err := in.keeper.Foresee(ctx, p)
	if err != nil {
		in.explain("No backup can be made: ", err)
		return render.Undoable(nil)
	}
	return render.Undoable(&coverage)
}

// backUp saves what a plan is about to take. It returns nil if there is no backup. Only one that the user has named has to succeed.
func (in invocation) backUp(ctx context.Context, p *api.Plan) (*backup.Made, error) {
	if in.keeper == nil || len(p.Objects) == 0 {
		return nil, nil
	}
	made, err := in.keeper.Save(ctx, p)
	switch {
	case err == nil:
		return &made, nil
	case in.keeper.File != "" || ctx.Err() != nil:
		return nil, fmt.Errorf("cannot write the backup: %w", err)
	default:
		in.explain("There is no backup, so this cannot be undone: ", err)
		return nil, nil
	}
}
