# Uses every part of the chart that the defaults leave out.
domain: dance.example.com
image: { repository: registry.example.com/floorcraft, tag: "2026.1", pullPolicy: Always, pullSecrets: [registry] }
secrets: { serving: nodes, owner: migrations }
settings:
  S3_BUCKET: photos
  FLOORCRAFT_POOL_SIZE: "20"
  OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318
  OTEL_METRIC_EXPORT_INTERVAL: "5000"
trustedProxies: [10.42.0.0/16, "fd00::/8"]
drainSeconds: 25
replicas: 3
autoscaling: { enabled: false }
disruptionBudget: { maxUnavailable: 2 }
resources:
  requests: { cpu: 1 }
ingress:
  className: traefik
  tlsSecret: wildcard
  annotations: { cert-manager.io/cluster-issuer: dns }
caConfigMap: private-ca
monitoring:
  alerts: { enabled: true, labels: { release: prometheus } }
  dashboard: { enabled: true }
podAnnotations: { example.com/team: floor }
nodeSelector: { pool: web }
tolerations: [{ key: web, operator: Exists }]
