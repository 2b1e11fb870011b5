{{- if .Values.gateway.parentRefs }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: {{ include "floorcraft.name" . }}
  labels: {{- include "floorcraft.labels" . | nindent 4 }}
spec:
  parentRefs: {{- toYaml .Values.gateway.parentRefs | nindent 4 }}
  hostnames: {{ list .Values.domain (printf "*.%s" .Values.domain) | toJson }}
  rules:
    - backendRefs:
        - { name: {{ include "floorcraft.name" . }}, port: 80 }
      # A stream never ends, and the nodes have limits of their own.
      timeouts: { request: 0s }
{{- end }}
