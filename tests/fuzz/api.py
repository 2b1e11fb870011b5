"""Sends generated requests to every operation of a server of its own, and fails on an answer of 500 or above.

    pip install schemathesis
    python tests/fuzz/api.py target/debug/floorcraft [EXAMPLES [SEED]]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import uuid
from collections import Counter, defaultdict

import hypothesis
import requests
import schemathesis
from schemathesis import GenerationMode

BINARY = sys.argv[1]
EXAMPLES = int(sys.argv[2]) if len(sys.argv) > 2 else 30
SEED = int(sys.argv[3]) if len(sys.argv) > 3 else 1
CHANCE = random.Random(SEED)
OPERATOR = {"email": "operator@example.test", "password": "feather step, hover cross"}
STREAMS = {"GET live", "GET judges/{judgeId}/live", "POST operator/imports"}
# These would lock the fuzzer out.
SIGN_OUTS = {"DELETE session", "DELETE account/sessions", "POST account/deletion", "PUT account/password"}
PLATFORM = ("account", "dancers", "directory", "operator", "providers", "record", "requests", "session", "sso")
# Values that chance would never hit on, by the name of their field.
WORDS = {
    "email": ["ada@example.test"],
    "eventKey": [],
    "slug": ["spare", "other"],
    "timeZone": ["Europe/Oslo"],
    "currency": ["EUR"],
    "primaryColor": ["#7a1f3d"],
}


def floorcraft(*args: str, stdin: str = "") -> str:
    return subprocess.run([BINARY, *args], input=stdin, text=True, capture_output=True, check=True).stdout.strip()


def client(host: str, **headers: str) -> requests.Session:
    session = requests.Session()
    session.trust_env = False
    session.headers.update(host=host, origin=f"http://{host}", **headers)
    return session


def signed_in(host: str, url: str, body: dict) -> requests.Session:
    answer = client(host).post(url, json=body)
    answer.raise_for_status()
    return client(host, cookie="; ".join(f"{cookie.name}={cookie.value}" for cookie in answer.cookies))


def collect_ids(schemas: dict, schema: dict, value: object, found: dict[str, list]) -> None:
    """Files each id in an answer under the name of its type."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name.endswith("Id") and isinstance(value, str) and value not in found[name]:
            found[name].append(value)
        schema = schemas[name]
    parts = [(part, value) for part in schema.get("oneOf", []) + schema.get("allOf", [])]
    if isinstance(value, list):
        parts += [(schema.get("items") or {}, item) for item in value]
    elif isinstance(value, dict):
        parts += [(part, value.get(key)) for key, part in schema.get("properties", {}).items()]
    for part, item in parts:
        collect_ids(schemas, part, item, found)


def with_real_values(document: dict, api: str, admin: requests.Session, operator: requests.Session) -> dict:
    """The document, with ids that exist in place of random ones, so that requests get past 404."""
    schemas, found = document["components"]["schemas"], defaultdict(list)

    def read(session: requests.Session, path: str, **ids: str) -> dict:
        content = document["paths"][f"/api/v1/{path}"]["get"]["responses"]["200"]["content"]
        answer = session.get(api + path.format(**ids)).json()
        collect_ids(schemas, content["application/json"]["schema"], answer, found)
        return answer

    # One round in each state comes first, so that couples and judges often belong to the round beside them.
    for round_ in {round_["state"]: round_ for round_ in admin.get(api + "schedule").json()["rounds"]}.values():
        read(admin, "rounds/{roundId}/sheet", roundId=round_["id"])
    for path in ["officials", "plan", "people", "schools", "screens", "invoices", "registrations"]:
        read(admin, path)
    read(operator, "operator/requests")
    WORDS["eventKey"] += [event["key"] for event in read(admin, "results")["events"]]
    for name, ids in found.items():
        schemas[name] = {"type": "string", "enum": [*ids[:12], str(uuid.UUID(int=0))]}
    schemas["CardId"] = schemas["LineId"] = {"type": "string", "format": "uuid"}
    return document


def with_real_words(value: object, name: str = "") -> object:
    if isinstance(value, dict):
        return {key: with_real_words(item, key) for key, item in value.items()}
    return CHANCE.choice(WORDS[name]) if name in WORDS and CHANCE.random() < 0.75 else value


def fuzz(operation: schemathesis.APIOperation, api: str, session: requests.Session) -> Counter:
    statuses = Counter()

    def send(case: schemathesis.Case) -> None:
        case.body, case.path_parameters = with_real_words(case.body), with_real_words(case.path_parameters)
        if "/plan/" in case.path and isinstance(case.body, dict):
            case.body["version"] = session.get(api + "plan").json()["version"]
        request = case.as_transport_kwargs(base_url=api.removesuffix("/api/v1/"))
        # A generated credential would replace the real one.
        headers = {name: value for name, value in request["headers"].items() if name.lower() == "content-type"}
        request.update(headers=headers, cookies={}, allow_redirects=False, timeout=30)
        try:
            answer = session.request(**request)
        except requests.Timeout:
            answer = None
        status = 599 if answer is None else answer.status_code
        statuses[status] += 1
        if status >= 500 and statuses[status] <= 2:
            print(status, case.method, request["url"], request["params"], ascii(case.body)[:1000], flush=True)

    for mode, examples in [(GenerationMode.POSITIVE, EXAMPLES), (GenerationMode.NEGATIVE, EXAMPLES // 4)]:
        settings = hypothesis.settings(
            max_examples=max(examples, 1),
            deadline=None,
            database=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        try:
            hypothesis.seed(SEED)(settings(hypothesis.given(operation.as_strategy(generation_mode=mode))(send)))()
        except (hypothesis.errors.Unsatisfiable, schemathesis.core.control.SkipTest):
            # An operation that takes nothing has no wrong input.
            if mode == GenerationMode.POSITIVE:
                raise
    return statuses


def run(api: str) -> bool:
    floorcraft("competition", "create", "spare")
    floorcraft("operator", "add", OPERATOR["email"], stdin=OPERATOR["password"])
    admin = client("demo.localhost", authorization=f"Bearer {floorcraft('token', 'demo')}")
    operator = signed_in("localhost", api + "session", OPERATOR)
    document = with_real_values(json.loads(floorcraft("openapi")), api, admin, operator)

    def name(operation: schemathesis.APIOperation) -> str:
        return f"{operation.method.upper()} {operation.path.removeprefix('/api/v1/')}"

    operations = [result.ok() for result in schemathesis.openapi.from_dict(document).get_all_operations()]
    operations = [operation for operation in operations if name(operation) not in STREAMS | SIGN_OUTS]
    # Reads come after the writes that may have spoilt them, and deletions last.
    operations.sort(key=lambda one: 2 if "delete" in name(one).lower() else 1 if one.method == "get" else 0)
    total, never_accepted = Counter(), []
    for operation in operations:
        statuses = fuzz(operation, api, operator if name(operation).split()[1].startswith(PLATFORM) else admin)
        total += statuses
        if min(statuses) >= 400:
            never_accepted.append(name(operation))
    print(f"{total.total()} requests to {len(operations)} operations: {dict(sorted(total.items()))}")
    print(f"{len(never_accepted)} refused every one: {', '.join(never_accepted)}")
    return max(total) < 500


with tempfile.TemporaryDirectory() as folder:
    os.chmod(folder, 0o755)
    # No setting of the shell's may point the server at real data or a real mail server.
    kept = {name: os.environ[name] for name in ["PATH", "FLOORCRAFT_POSTGRES_BIN"] if name in os.environ}
    os.environ.clear()
    os.environ.update(kept, FLOORCRAFT_DATA_DIR=folder, FLOORCRAFT_LOG="error")
    serve = [BINARY, "serve", "--demo", "--listen", "127.0.0.1:0"]
    server = subprocess.Popen(serve, stdout=subprocess.PIPE, text=True)
    try:
        address = next(line.split()[-1] for line in server.stdout if line.startswith("Listening on"))
        is_sound = run(f"http://{address}/api/v1/")
    finally:
        server.terminate()
        server.wait()
sys.exit(not is_sound)
