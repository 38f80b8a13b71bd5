apiVersion: v1
kind: Service
metadata:
  name: driftyard-universe
spec:
  type: LoadBalancer
  # Bans and limits by address need the players' own addresses.
  externalTrafficPolicy: Local
  selector:
    app.kubernetes.io/name: driftyard
    app.kubernetes.io/component: universe
  ports:
    - {name: game, port: 27815, targetPort: game, protocol: UDP}
