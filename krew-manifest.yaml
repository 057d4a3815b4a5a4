# Generated from .goreleaser.yaml by "make manifest". DO NOT EDIT.
#
# A template: krew-release-bot fills in the tag and the checksums of a published
# release, and "make krew-install" those of a local build.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: cascade
spec:
  version: {{ .TagName }}
  homepage: https://github.com/kubectl-cascade/kubectl-cascade
  shortDescription: "Preview, run, explain and undo cascading deletes"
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
  platforms:
  - selector:
      matchLabels: {os: linux, arch: amd64}
    {{ addURIAndSha "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .TagName }}/kubectl-cascade_linux_amd64.tar.gz" .TagName }}
    bin: kubectl-cascade
  - selector:
      matchLabels: {os: linux, arch: arm64}
    {{ addURIAndSha "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .TagName }}/kubectl-cascade_linux_arm64.tar.gz" .TagName }}
    bin: kubectl-cascade
  - selector:
      matchLabels: {os: darwin, arch: amd64}
    {{ addURIAndSha "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .TagName }}/kubectl-cascade_darwin_amd64.tar.gz" .TagName }}
    bin: kubectl-cascade
  - selector:
      matchLabels: {os: darwin, arch: arm64}
    {{ addURIAndSha "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .TagName }}/kubectl-cascade_darwin_arm64.tar.gz" .TagName }}
    bin: kubectl-cascade
  - selector:
      matchLabels: {os: windows, arch: amd64}
    {{ addURIAndSha "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .TagName }}/kubectl-cascade_windows_amd64.zip" .TagName }}
    bin: kubectl-cascade.exe
  - selector:
      matchLabels: {os: windows, arch: arm64}
    {{ addURIAndSha "https://github.com/kubectl-cascade/kubectl-cascade/releases/download/{{ .TagName }}/kubectl-cascade_windows_arm64.zip" .TagName }}
    bin: kubectl-cascade.exe
