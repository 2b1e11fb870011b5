apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "floorcraft.name" . }}
  labels: {{- include "floorcraft.labels" . | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  minReadySeconds: 5
  selector:
    matchLabels: {{- include "floorcraft.nodes" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "floorcraft.nodes" . | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "floorcraft.pod" . | nindent 6 }}
      # After the drain, requests in flight get 10 seconds.
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 20 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "floorcraft.nodes" . | nindent 14 }}
      containers:
        - name: floorcraft
          {{- include "floorcraft.container" . | nindent 10 }}
          args: [serve]
          ports:
            - { name: http, containerPort: 8080 }
          envFrom:
            - secretRef: { name: {{ quote .Values.secrets.serving }} }
          env:
            {{- include "floorcraft.trust" . | nindent 12 }}
            - name: POD_NAME
              valueFrom: { fieldRef: { fieldPath: metadata.name } }
            - name: FLOORCRAFT_PUBLIC_URL
              value: https://{{ .Values.domain }}
            - name: FLOORCRAFT_TRUSTED_PROXIES
              value: {{ join "," .Values.trustedProxies | quote }}
            - name: FLOORCRAFT_DRAIN_SECONDS
              value: {{ quote .Values.drainSeconds }}
            {{- $defaults := dict "OTEL_RESOURCE_ATTRIBUTES" "service.instance.id=$(POD_NAME)" "OTEL_METRIC_EXPORT_INTERVAL" "15000" }}
            {{- range $name, $value := merge (dict) .Values.settings $defaults }}
            - name: {{ $name }}
              value: {{ quote $value }}
            {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          # Both are patient, since taking a busy node away sends all its phones to the others.
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
