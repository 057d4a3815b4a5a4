package backup

import (
	"bytes"
	"errors"
	"strings"

	"filippo.io/age"
	"filippo.io/age/agessh"
	"golang.org/x/crypto/ssh"
)

// ParseRecipient reads an age or SSH public key. Its errors never quote it, since it may be a private one.
func ParseRecipient(key string) (age.Recipient, error) {
	key = strings.TrimSpace(strings.TrimPrefix(key, "\ufeff"))
	if strings.Contains(key, "PRIVATE KEY") || strings.Contains(key, "AGE-SECRET-KEY") {
		return nil, errors.New("that is a private key: give its public key")
	}
	if recipient, err := agessh.ParseRecipient(key); err == nil {
		return recipient, nil
	}
	if recipients, err := age.ParseRecipients(strings.NewReader(key)); err == nil && len(recipients) == 1 {
		return recipients[0], nil
	}
	return nil, errors.New("that is no public key: give the key itself, which starts with age1, ssh-ed25519 or ssh-rsa")
}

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
