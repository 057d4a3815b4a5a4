package backup

import (
	"bytes"
	"errors"
	"strings"

	"filippo.io/age"
	"filippo.io/age/agessh"
	"golang.org/x/crypto/ssh"
)

// ParseRecipients reads age or SSH public keys, one a line. Its errors never quote them, since they may be private ones.
func ParseRecipients(keys string) (recipients []age.Recipient, err error) {
	if strings.Contains(keys, "PRIVATE KEY") || strings.Contains(keys, "AGE-SECRET-KEY") {
		return nil, errors.New("that is a private key: give its public key")
	}
	for line := range strings.Lines(strings.TrimPrefix(keys, "\ufeff")) {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if recipient, err := agessh.ParseRecipient(line); err == nil {
			recipients = append(recipients, recipient)
		} else if more, err := age.ParseRecipients(strings.NewReader(line)); err == nil {
			recipients = append(recipients, more...)
		} else {
			return nil, errNoPublicKey
		}
	}
	if len(recipients) == 0 {
		return nil, errNoPublicKey
	}
	return recipients, nil
}

var errNoPublicKey = errors.New("that is no public key, nor a file of them: a key starts with age1, ssh-ed25519 or ssh-rsa")

// ParseIdentities reads a file of age keys, or an SSH private key. The passphrase of one is asked for only once it is needed.
func ParseIdentities(file []byte, passphrase func() ([]byte, error)) ([]age.Identity, error) {
	if keys, err := age.ParseIdentities(bytes.NewReader(file)); err == nil {
		return keys, nil
	}
	key, err := agessh.ParseIdentity(file)
	if locked := new(ssh.PassphraseMissingError); errors.As(err, &locked) && locked.PublicKey != nil {
		key, err = agessh.NewEncryptedSSHIdentity(locked.PublicKey, file, passphrase)
	}
	if err != nil {
		return nil, errors.New("it is neither an age identity nor an Ed25519 or RSA private key of SSH")
	}
	return []age.Identity{key}, nil
}
