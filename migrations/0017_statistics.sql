-- A connection keeps its plans until the table's statistics change, and autovacuum cannot see rows that are not committed.
-- So a transaction that fills a small table would go on reading it as if it were small, in quadratic time.
create function analyze_if_doubled() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp set client_min_messages = error as $$
begin
    if pg_relation_size(tg_relid) / current_setting('block_size')::integer
        >= (select 2 * greatest(relpages, 1) from pg_class where oid = tg_relid) then
        execute format('analyze (skip_locked) %s', tg_relid::regclass);
    end if;
    return null;
end
$$;

do $$
declare
    isolated regclass;
begin
    for isolated in select oid from pg_class where relrowsecurity and relnamespace = current_schema()::regnamespace loop
        execute format(
            'create trigger analyze_if_doubled after insert on %s execute function analyze_if_doubled()', isolated
        );
    end loop;
end
$$;

-- Tables that are isolated from now on get the trigger too.
alter procedure isolate rename to hide_from_other_competitions;
create procedure isolate(name regclass) language plpgsql as $$
begin
    call hide_from_other_competitions(name);
    execute format('create trigger analyze_if_doubled after insert on %s execute function analyze_if_doubled()', name);
end
$$;
