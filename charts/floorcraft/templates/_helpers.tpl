{{/* Short enough to take a suffix. */}}
{{- define "floorcraft.name" -}}
{{- contains "floorcraft" .Release.Name | ternary .Release.Name (printf "%s-floorcraft" .Release.Name) | trunc 52 | trimSuffix "-" -}}
{{- end }}

{{- define "floorcraft.labels" -}}
app.kubernetes.io/name: floorcraft
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end }}

{{/* Matches the nodes, and not the migration's pod. */}}
{{- define "floorcraft.nodes" -}}
app.kubernetes.io/name: floorcraft
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/component: node
{{- end }}

{{- define "floorcraft.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile: { type: RuntimeDefault }
volumes:
  - name: tmp
    emptyDir: { sizeLimit: 256Mi }
  {{- with .Values.caConfigMap }}
  - name: ca
    configMap: { name: {{ quote . }} }
  {{- end }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- with .Values.nodeSelector }}
nodeSelector: {{- toYaml . | nindent 2 }}
{{- end }}
{{- with .Values.tolerations }}
tolerations: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{- define "floorcraft.container" -}}
image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
volumeMounts:
  - { name: tmp, mountPath: /tmp }
  {{- if .Values.caConfigMap }}
  - { name: ca, mountPath: /etc/floorcraft/ca, readOnly: true }
  {{- end }}
resources: {{- toYaml .Values.resources | nindent 2 }}
{{- end }}

{{- define "floorcraft.trust" -}}
{{- if .Values.caConfigMap -}}
- name: SSL_CERT_DIR
  value: /etc/ssl/certs:/etc/floorcraft/ca
{{- end -}}
{{- end }}
