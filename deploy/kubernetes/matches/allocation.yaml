# Takes one ready server. It is a request and not a resource, so it is not in kustomization.yaml:
#     kubectl create -f allocation.yaml -o yaml
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: driftyard-matches
