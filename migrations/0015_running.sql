-- A restored folder, disk or point in time means a new start of the server, and a restored dump means new tables. Nothing
-- in the database can tell the first from a plain restart, so both start a new epoch.
create function this_run() returns text language sql stable
    return extract(epoch from pg_postmaster_start_time())::text || ' ' || to_regclass('revision_heads')::oid::text;

create table database_run (run text primary key);
insert into database_run values (this_run());

-- An authenticator's secret derives from the server's key. Under a later key, `mask` turns what derives into that secret.
alter table second_factors add key_id text, add mask bytea not null default '';

alter table lineage add noted_at timestamptz not null default now();
