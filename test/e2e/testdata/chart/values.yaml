# With lean set, the chart has only its StatefulSet, its hooks and one ConfigMap.
lean: false
# A pre-delete Job, which never finishes without a kubelet.
backup: false
