#!/usr/bin/env bash
# Installs what a make target needs and this machine lacks, beyond Rust and Node.
set -euo pipefail

purpose=${1:?usage: setup.sh build|run|test|deployment|bench}
apt_packages=() brew_packages=() names=()

has() { command -v "$1" >/dev/null; }

# need NAME APT_PACKAGE BREW_PACKAGE
need() { names+=("$1") apt_packages+=("$2") brew_packages+=("$3"); }

fail() {
  echo "$1" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_ubuntu() { grep -qs '^ID=ubuntu' /etc/os-release; }

needs_browser() { [ "$purpose" = test ] || [ "$purpose" = bench ]; }

has_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has google-chrome || [ -d "/Applications/Google Chrome.app" ]
}

# Ubuntu 22.04 has only PostgreSQL 14, so a later one comes from the PostgreSQL project.
apt_postgres() {
  local candidate
  candidate=$(apt-cache policy postgresql | sed -n 's/ *Candidate: \([0-9]*\).*/\1/p')
  if [ "${candidate:-0}" -lt 15 ]; then
    echo "This system's PostgreSQL is older than 15, so adding the PostgreSQL project's repository."
    as_root apt-get install -y -qq postgresql-common gnupg ca-certificates
    as_root /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y
  fi
}

# Taken out of its package, since installing that would also start a Prometheus.
unpack_promtool() (
  as_root apt-get update -qq
  package=prometheus
  if apt-cache policy promtool | grep 'Candidate: [0-9]' >/dev/null; then package=promtool; fi
  cd "$(mktemp -d)"
  trap 'rm -rf "$PWD"' EXIT
  apt-get download -qq "$package"
  dpkg-deb --extract ./*.deb .
  mkdir -p "$FLOORCRAFT_TOOLS/bin"
  mv usr/bin/promtool "$FLOORCRAFT_TOOLS/bin"
)

# Debian and Ubuntu have neither Helm nor SeaweedFS. They go in a folder of ours, which the Makefile puts on PATH.
deployment_tools() {
  : "${FLOORCRAFT_TOOLS:?run this through make}"
  if ! has apt-get; then
    has helm || need Helm "" helm
    has caddy || need Caddy "" caddy
    has weed || need SeaweedFS "" seaweedfs
    has docker-compose || need Compose "" docker-compose
    has promtool || need promtool "" prometheus
    return
  fi
  has openssl || need OpenSSL openssl ""
  if ! { has helm && has caddy && has weed && has docker-compose; }; then
    has micromamba || fail "Install micromamba (https://mamba.readthedocs.io), or helm, caddy, weed and docker-compose."
    echo "Installing Helm, Caddy, SeaweedFS and Compose in $FLOORCRAFT_TOOLS."
    rm -rf "$FLOORCRAFT_TOOLS/conda"
    micromamba create --quiet --yes --prefix "$FLOORCRAFT_TOOLS/conda" --channel conda-forge \
      kubernetes-helm caddy seaweedfs docker-compose
  fi
  has promtool || unpack_promtool
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

# Without what they recommend, which is half a desktop.
install_engines() {
  if has WebKitWebDriver && has Xvfb && has firefox-esr; then return; fi
  echo "Installing WebKit and Firefox."
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends webkit2gtk-driver xvfb firefox-esr
}

# Debian has no geckodriver. Without micromamba it is built from Mozilla's crate, which takes longer.
install_geckodriver() {
  local prefix=${FLOORCRAFT_TOOLS:?run this through make}/gecko
  if has geckodriver || [ -x "$prefix/bin/geckodriver" ]; then return; fi
  echo "Installing geckodriver in $prefix."
  rm -rf "$prefix"
  if has micromamba; then
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge geckodriver
  else
    cargo install --quiet --locked --root "$prefix" geckodriver
  fi
}

has cargo || fail "Rust is not installed. See https://rustup.rs"
has npm || fail "Node.js 20.19 or later is not installed. See https://nodejs.org"

has cc || need "a C compiler" build-essential gcc
if [ "$purpose" != build ]; then
  "$(dirname "$0")/postgres-bin.sh" >/dev/null || need PostgreSQL postgresql postgresql@17
fi
if [ "$purpose" != build ] && [ "$purpose" != run ]; then
  has redis-server || need Redis redis-server redis
fi
if [ "$purpose" = test ]; then
  PATH=$PATH:/usr/sbin has pgbouncer || need PgBouncer pgbouncer pgbouncer
fi
if needs_browser && ! has_chromium && has apt-get && ! is_ubuntu; then
  need Chromium chromium ""
fi
if [ "$purpose" = bench ]; then
  has apt-get || fail "The benchmark's peer is Debian's build of Nchan, so it runs on Debian or Ubuntu."
  [ -e /usr/lib/nginx/modules/ngx_nchan_module.so ] || need Nchan libnginx-mod-nchan ""
  [ -x /usr/sbin/nginx ] || need nginx nginx ""
  has wrk || need wrk wrk ""
fi
if [ "$purpose" = deployment ]; then
  deployment_tools
fi

if [ ${#names[@]} -gt 0 ]; then
  printf 'Installing %s.\n' "${names[@]}"
  if has apt-get; then
    as_root apt-get update -qq
    [[ " ${names[*]} " != *" PostgreSQL "* ]] || apt_postgres
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${apt_packages[@]}"
  elif has brew; then
    brew install "${brew_packages[@]}"
  else
    fail "Neither apt-get nor Homebrew (https://brew.sh) is here to do that. Install them and try again."
  fi
fi

# Ubuntu's Chromium is a snap, which cannot use a test's profile folder, and macOS has none.
if needs_browser && ! has_chromium; then
  echo "Installing Playwright's Chromium."
  [ -d node_modules ] || npm ci
  npx playwright install --with-deps chromium
fi

if [ "$purpose" = test ] && is_debian; then
  install_engines
  install_geckodriver
fi
