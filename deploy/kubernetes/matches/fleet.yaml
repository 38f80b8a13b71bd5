apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: driftyard-matches
spec:
  replicas: 2
  template:
    spec:
      ports:
        - {name: game, portPolicy: Dynamic, containerPort: 27815, protocol: UDP}
      health: {initialDelaySeconds: 10, periodSeconds: 5, failureThreshold: 3}
      counters:
        players: {count: 0, capacity: 12} # as many as DRIFTYARD_MAX_PLAYERS
      template:
        metadata:
          labels:
            app.kubernetes.io/name: driftyard
            app.kubernetes.io/component: match
        spec:
          # A Service named driftyard would otherwise set DRIFTYARD_PORT to "udp://...".
          enableServiceLinks: false
          terminationGracePeriodSeconds: 10
          securityContext:
            fsGroup: 10001
            seccompProfile: {type: RuntimeDefault}
          containers:
            # Agones adds the liveness probe, which follows the server's health calls.
            - name: server
              image: driftyard-server
              env:
                - {name: DRIFTYARD_NAME, value: Driftyard match}
                - {name: DRIFTYARD_SCENARIO, value: teams}
                - {name: DRIFTYARD_MAX_PLAYERS, value: "12"}
                - {name: DRIFTYARD_FILL, value: "6"}
                - {name: DRIFTYARD_LOG_FORMAT, value: json}
                # Not 8080, which the sidecar takes.
                - {name: DRIFTYARD_HTTP, value: "0.0.0.0:9815"}
              ports:
                - {name: metrics, containerPort: 9815}
              resources:
                requests: {cpu: 250m, memory: 128Mi}
                limits: {memory: 512Mi}
              securityContext:
                runAsNonRoot: true
                runAsUser: 10001
                runAsGroup: 10001
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
                # Servers take turns at a node's ports, and players are warned when the key at an
                # address changes. So the whole fleet has one.
                - {name: key, mountPath: /data/server.key, subPath: server.key, readOnly: true}
          volumes:
            - name: data
              emptyDir: {sizeLimit: 64Mi}
            - name: key
              secret: {secretName: driftyard-fleet-key, defaultMode: 0440}
