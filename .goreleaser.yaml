# The one source of the release and of its krew manifest. After a change here,
# run `make manifest`: krew-manifest.yaml is generated from this file.
version: 2

project_name: kubectl-cascade

builds:
  - main: ./cmd/kubectl-cascade
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  # Flat, because krew installs all of an archive and looks for the binary at its top.
  - name_template: "{{ .ProjectName }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE]

checksum:
  name_template: checksums.txt

release:
  # Named here so that a clone without a remote can build a snapshot.
  github:
    owner: kubectl-cascade
    name: kubectl-cascade
  prerelease: auto

krews:
  - name: cascade
    homepage: https://github.com/kubectl-cascade/kubectl-cascade
    url_template: "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .Tag }}/{{ .ArtifactName }}"
    short_description: Preview, run, explain and undo cascading deletes
    description: |
      Shows what a delete would remove, what it would keep and what would hang
      it, before anything is touched. It follows owner references, Namespaces,
      custom resources, volumes and member clusters, and says where it cannot
      see. It names the data that would be lost and the survivors that would
      break. It can then delete in the order that works and wait until every
      object is gone, explain why one is stuck terminating, or undo the delete.
    caveats: |
      For tab completion (kubectl 1.26 or later), save the script that this
      plugin prints as kubectl_complete-cascade in a folder on your PATH:

        script="${KREW_ROOT:-$HOME/.krew}/bin/kubectl_complete-cascade"
        kubectl cascade completion > "$script" && chmod +x "$script"
    # The release workflow updates the index through krew-release-bot, which needs no token.
    skip_upload: true
    repository:
      owner: kubernetes-sigs
      name: krew-index
