# From the repository's root: docker build --file infra/Dockerfile --tag floorcraft .

FROM rust:1.95-trixie AS build
COPY --from=node:24-trixie-slim /usr/local /usr/local
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/root/.npm \
    --mount=type=cache,target=/source/target \
    cargo build --profile dist --locked --package floorcraft --bin floorcraft \
    && cp target/dist/floorcraft /floorcraft

# It has no PostgreSQL, so it needs DATABASE_URL.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=busybox:1.37-musl /bin/wget /usr/bin/wget
COPY --from=build /floorcraft /usr/local/bin/floorcraft
USER 65532:65532
ENV FLOORCRAFT_LISTEN=0.0.0.0:8080 FLOORCRAFT_LOG_FORMAT=json
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["floorcraft"]
CMD ["serve"]
