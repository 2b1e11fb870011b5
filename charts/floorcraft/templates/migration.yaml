{{- if eq .Values.secrets.owner .Values.secrets.serving }}
{{- fail "secrets.owner must not be secrets.serving, all of which the nodes are given" }}
{{- end }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "floorcraft.name" . }}-migrate
  labels: {{- include "floorcraft.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    # A job that failed is kept, for its log.
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  template:
    metadata:
      labels:
        {{- include "floorcraft.labels" . | nindent 8 }}
        app.kubernetes.io/component: migration
    spec:
      {{- include "floorcraft.pod" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "floorcraft.container" . | nindent 10 }}
          args: [migrate]
          env:
            {{- include "floorcraft.trust" . | nindent 12 }}
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.secrets.serving }}, key: DATABASE_URL }
            - name: DATABASE_OWNER_URL
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.secrets.owner }}, key: DATABASE_OWNER_URL }
