apiVersion: cascade/v1
kind: Rule
name: bucket
match:
  finalizers: [example.com/bucket]
loses:
- what: bucket ${self.spec.bucket}
  keep: {field: spec.deletionPolicy, value: Retain}
