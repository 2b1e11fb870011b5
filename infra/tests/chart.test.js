import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ROOT, run } from './support/programs.js';

const CHART = `${ROOT}/charts/floorcraft`;
const FULL = `--values=${import.meta.dirname}/values.full.yaml`;

/** The text of each object, by its kind. */
async function render(...options) {
  const objects = (await run('helm', ['template', 'prod', CHART, ...options])).split(/^---$/m);
  return Object.fromEntries(objects.slice(1).map((text) => [text.match(/^kind: (\w+)/m)[1], text]));
}

test('helm lint passes', async () => {
  await run('helm', ['lint', '--strict', CHART]);
  await run('helm', ['lint', '--strict', CHART, FULL]);
});

test('the defaults make a deployment that migrates first and scales', async () => {
  const { Deployment, Ingress, Job, ...others } = await render();
  assert.deepEqual(Object.keys(others).sort(), [
    'HorizontalPodAutoscaler',
    'PodDisruptionBudget',
    'Service',
  ]);
  assert.match(Ingress, /host: "example\.org"[^]*host: "\*\.example\.org"/);
  assert.doesNotMatch(Ingress, /nginx/);
  assert.match(Job, /hook: pre-install,pre-upgrade/);
  assert.match(Job, /"floorcraft-owner", key: DATABASE_OWNER_URL/);
  assert.doesNotMatch(Job, /component: node/);
  assert.doesNotMatch(Deployment, /owner|replicas:/i);
});

test('values reach the objects', async () => {
  const objects = await render(FULL);
  assert.equal(objects.HorizontalPodAutoscaler, undefined);
  const expected = {
    Deployment: [
      /replicas: 3/,
      /image: "registry\.example\.com\/floorcraft:2026\.1"/,
      /terminationGracePeriodSeconds: 45/,
      /FLOORCRAFT_PUBLIC_URL\s+value: https:\/\/dance\.example\.com/,
      /FLOORCRAFT_TRUSTED_PROXIES\s+value: "10\.42\.0\.0\/16,fd00::\/8"/,
      /OTEL_METRIC_EXPORT_INTERVAL\s+value: "5000"/,
      /secretRef: { name: "nodes" }/,
      /configMap: { name: "private-ca" }[^]*mountPath: \/etc\/floorcraft\/ca[^]*SSL_CERT_DIR/,
    ],
    Job: [/name: "migrations"/, /name: "registry"/, /pool: web/, /"private-ca"[^]*SSL_CERT_DIR/],
    Ingress: [/secretName: "wildcard"/, /cluster-issuer: dns/],
    PrometheusRule: [/release: prometheus/, /alert: FloorcraftSilent/],
    ConfigMap: [/grafana_dashboard: "1"/, /floorcraft_streams_open/],
  };
  for (const [kind, patterns] of Object.entries(expected)) {
    for (const pattern of patterns) assert.match(objects[kind], pattern);
  }
});

test('a gateway takes the place of the ingress', async () => {
  const { HTTPRoute, Ingress, Service } = await render('--set=gateway.parentRefs[0].name=public');
  assert.equal(Ingress, undefined);
  assert.match(HTTPRoute, /- name: public\s+hostnames: \["example\.org","\*\.example\.org"\]/);
  assert.equal(HTTPRoute.match(/port: (\d+)/)[1], Service.match(/\bport: (\d+)/)[1]);
});

for (const [value, cause] of [
  ['domain=https://example.org', /domain/],
  ['replica=3', /replica/],
  ['drainSeconds=-1', /drainSeconds/],
  ['trustedProxies={10.0.0.1}', /trustedProxies/],
  ['secrets.serving=', /serving/],
  ['secrets.owner=floorcraft', /secrets\.owner/],
  ['settings.FLOORCRAFT_SECRET_KEY=plain', /FLOORCRAFT_SECRET_KEY/],
  ['settings.FLOORCRAFT_LISTEN=127.0.0.1:1', /FLOORCRAFT_LISTEN/],
  ['autoscaling.minReplicas=7', /minReplicas/],
  ['disruptionBudget.maxUnavailable=0', /maxUnavailable/],
]) {
  test(`${value} is refused by name`, () =>
    // The message's first line is the command itself.
    assert.rejects(render('--set', value), ({ message }) =>
      cause.test(message.replace(/.*\n/, '')),
    ));
}
