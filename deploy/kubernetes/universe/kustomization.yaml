# One server that keeps a universe on a volume. It needs no Agones.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - server.yaml
  - service.yaml
images:
  # Change newName to where you pushed the image.
  - {name: driftyard-server, newName: driftyard-server, newTag: 0.1.0}
