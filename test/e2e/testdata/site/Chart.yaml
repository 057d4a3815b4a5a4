apiVersion: v2
name: site
version: 1.0.0
