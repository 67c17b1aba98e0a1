# Six desktops in three pods. The Secret holds TEMPORAL_API_KEY, and a QUARKUS_CUA_SECRETS_NAME for each secret.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jev-worker
spec:
  replicas: 3
  selector:
    matchLabels: {app: jev-worker}
  template:
    metadata:
      labels: {app: jev-worker}
    spec:
      automountServiceAccountToken: false
      containers:
        - name: worker
          image: jev-worker
          args: [--temporal, "temporal:7233", --desktops, "2", --allow, "https://forms.example"]
          envFrom:
            - secretRef: {name: jev-worker}
          resources:
            requests: {cpu: "1", memory: 2Gi}
          securityContext:
            runAsNonRoot: true
          volumeMounts:
            - {name: shared-memory, mountPath: /dev/shm}
      volumes:
        - name: shared-memory
          emptyDir: {medium: Memory}
