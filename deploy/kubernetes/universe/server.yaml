# A StatefulSet stops the old server before it starts the new, and keeps the volume when deleted.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: driftyard-universe
spec:
  replicas: 1
  serviceName: driftyard-universe
  selector:
    matchLabels:
      app.kubernetes.io/name: driftyard
      app.kubernetes.io/component: universe
  template:
    metadata:
      labels:
        app.kubernetes.io/name: driftyard
        app.kubernetes.io/component: universe
    spec:
      # Or each Service named driftyard... would add DRIFTYARD_* variables of its own.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: driftyard-server
          env:
            - {name: DRIFTYARD_NAME, value: Driftyard universe}
            - {name: DRIFTYARD_SCENARIO, value: universe}
            - {name: DRIFTYARD_LOG_FORMAT, value: json}
            - {name: DRIFTYARD_HTTP, value: "0.0.0.0:9815"}
          ports:
            - {name: game, containerPort: 27815, protocol: UDP}
            - {name: metrics, containerPort: 9815}
          startupProbe: # making or opening a universe takes a while
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 10
            timeoutSeconds: 3
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
