# The platform's domain. Competitions are its subdomains.
domain: example.org

image:
  # Built from infra/Dockerfile, and pushed to a registry of yours.
  repository: floorcraft
  # The chart's appVersion, if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The chart makes no secret. These are the names of ones that exist.
secrets:
  # Each key becomes a setting of the nodes. It needs DATABASE_URL and FLOORCRAFT_SECRET_KEY, and should have
  # REDIS_URL, SMTP_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.
  serving: floorcraft
  # Has DATABASE_OWNER_URL, which only the migration job is given.
  owner: floorcraft-owner

# Other settings that are not secret, such as S3_BUCKET and OTEL_EXPORTER_OTLP_ENDPOINT. See docs/configuration.md.
settings: {}

# Where the ingress controller's pods are. Narrow it if the cluster runs anything that you do not trust.
trustedProxies: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 100.64.0.0/10]

# How long a stopping node goes on serving, while the ingress learns to leave it out.
drainSeconds: 10

# Used when autoscaling is off.
replicas: 2

autoscaling:
  enabled: true
  minReplicas: 2
  # Each node opens FLOORCRAFT_POOL_SIZE connections to PostgreSQL.
  maxReplicas: 6
  targetCPUUtilization: 70

disruptionBudget:
  enabled: true
  maxUnavailable: 1

resources:
  requests: { cpu: 500m, memory: 512Mi }
  limits: { memory: 2Gi }

ingress:
  enabled: true
  className: ""
  # A certificate for the domain and for *.domain. If empty, TLS must end before the ingress.
  tlsSecret: floorcraft-tls
  # Whatever the controller, it must not buffer answers, must let a stream be quiet for two minutes, and must take
  # bodies of 100 MB.
  annotations: {}

# An HTTPRoute of the Gateway API, in place of the ingress. The gateway has the certificate.
gateway:
  # The gateways to attach it to, like [{ name: public, namespace: gateways }]. If empty, no route is made.
  parentRefs: []

# A ConfigMap of PEM certificates to trust besides the public ones, for a PostgreSQL, Redis, S3 or mail server with a
# private CA.
caConfigMap: ""

monitoring:
  # A PrometheusRule, for the Prometheus operator.
  alerts:
    enabled: false
    labels: {}
  # A ConfigMap, for Grafana's dashboard sidecar.
  dashboard:
    enabled: false
    labels: { grafana_dashboard: "1" }

podAnnotations: {}
nodeSelector: {}
tolerations: []
