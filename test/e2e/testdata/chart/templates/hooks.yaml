apiVersion: v1
kind: ConfigMap
metadata: {name: installed, annotations: {helm.sh/hook: pre-install}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: replaced, annotations: {helm.sh/hook: "pre-install,pre-upgrade,pre-delete"}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: scratch, annotations: {helm.sh/hook: "post-install,post-delete"}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
{{- if .Values.backup }}
---
apiVersion: batch/v1
kind: Job
metadata: {name: backup, annotations: {helm.sh/hook: pre-delete}}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: backup, image: example.invalid/backup}]}}}
{{- end }}
