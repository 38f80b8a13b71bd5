# A fleet of match servers, for a cluster that has Agones. docs/fleets.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - fleet.yaml
  - autoscaler.yaml
images:
  # Change newName to where you pushed the image.
  - {name: driftyard-server, newName: driftyard-server, newTag: 0.1.0}
