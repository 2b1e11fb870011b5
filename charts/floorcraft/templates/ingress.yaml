{{- if and .Values.ingress.enabled (not .Values.gateway.parentRefs) }}
{{- $hosts := list .Values.domain (printf "*.%s" .Values.domain) }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "floorcraft.name" . }}
  labels: {{- include "floorcraft.labels" . | nindent 4 }}
  {{- with .Values.ingress.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - secretName: {{ quote . }}
      hosts: {{ toJson $hosts }}
  {{- end }}
  rules:
    {{- range $hosts }}
    - host: {{ quote . }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "floorcraft.name" $ }}
                port: { name: http }
    {{- end }}
{{- end }}
