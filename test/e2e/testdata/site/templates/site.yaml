apiVersion: v1
kind: ConfigMap
metadata: {name: site}
data: {colour: {{ .Values.colour | default "green" }}}
