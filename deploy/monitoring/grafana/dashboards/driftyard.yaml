apiVersion: 1
providers:
  - name: Driftyard
    type: file
    options:
      path: /etc/driftyard
