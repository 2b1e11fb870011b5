-- An address only invites. Rights belong to the account that accepts.

alter table people
    -- Who wrote the address. The source is null where that was never recorded.
    add email_source text check (email_source in ('own', 'organizer', 'partner', 'captain')),
    add email_writer uuid,
    -- How often the address has changed, which tells the later of two copies with no need of a clock.
    add email_version integer not null default 0,
    -- The dancer who entered this one as their partner.
    add entered_by uuid,
    add foreign key (competition_id, entered_by) references people on delete set null (entered_by);
create index on people (competition_id, entered_by) where entered_by is not null;

-- The log shows which addresses were added afterwards by someone who was never staff.
update people p set email_source = 'captain', email_writer = (last.actor ->> 'id')::uuid
from (
    select distinct on (competition_id, detail ->> 'personId') competition_id, detail ->> 'personId' as person, actor
    from audit_log where action = 'person.updated' and detail -> 'fields' ? 'email'
    order by competition_id, detail ->> 'personId', revision desc
) as last
where (p.competition_id, p.id::text) = (last.competition_id, last.person) and p.email is not null
  and last.actor ->> 'kind' = 'account'
  and (p.competition_id, last.actor ->> 'id') not in (
      select competition_id, account_id::text from staff
      union select competition_id, detail ->> 'accountId' from audit_log
            where action = 'staff.role_granted' and detail ? 'accountId'
  );

-- A merge leaves a person with several addresses. A row that was accepted and has no account is an invitation that
-- ended with its account.
alter table person_addresses
    drop constraint person_addresses_pkey,
    add primary key (competition_id, person_id, email_hash),
    add source text,
    add writer uuid,
    add accepted boolean not null default false,
    add account_id uuid references accounts on delete set null;
create index on person_addresses (account_id) where account_id is not null;

update person_addresses a set source = email_source, writer = email_writer
from people p where (p.competition_id, p.id) = (a.competition_id, a.person_id) and email_source is not null;
update person_addresses set accepted = true, account_id = accounts.id
from accounts
where email_hash = address_hash(email) and email_verified_at is not null and writer is distinct from accounts.id;

create or replace function index_address() returns trigger language plpgsql as $$
begin
    if tg_op = 'UPDATE' and old.email is not null then
        -- The person's address is catching up with their account's.
        if exists (
            select from person_addresses join accounts on id = account_id
            where (competition_id, person_id, email_hash) = (new.competition_id, new.id, address_hash(old.email))
              and email = new.email
        ) then
            delete from person_addresses
            where (competition_id, person_id, email_hash) = (new.competition_id, new.id, address_hash(new.email));
            update person_addresses set email_hash = address_hash(new.email)
            where (competition_id, person_id, email_hash) = (new.competition_id, new.id, address_hash(old.email));
            return null;
        end if;
        -- Any earlier address may have been mistyped. Whoever has it loses control, and their link waits for an organizer.
        delete from person_addresses
        where (competition_id, person_id) = (new.competition_id, new.id)
          and email_hash is distinct from address_hash(new.email);
        update person_links set approved = false
        where (competition_id, person_id) = (new.competition_id, new.id)
          and new.email <> (select email from accounts where id = account_id);
    end if;
    insert into person_addresses (competition_id, person_id, email_hash, source, writer)
    select new.competition_id, new.id, address_hash(new.email), new.email_source, new.email_writer
    where new.email is not null
    on conflict do nothing;
    return null;
end
$$;

create function count_address_change() returns trigger language plpgsql as $$
begin
    new.email_version = greatest(new.email_version, old.email_version + 1);
    return new;
end
$$;
create trigger count_address_change before update of email on people
    for each row when (new.email is distinct from old.email) execute function count_address_change();

-- An account that leaves an address takes along what was waiting there, and a job readdresses its people.
create function follow_account() returns trigger language plpgsql as $$
begin
    update person_addresses set accepted = true, account_id = old.id
    where email_hash = address_hash(old.email) and not accepted and writer is distinct from old.id
      and old.email_verified_at is not null;
    insert into jobs (id, task, run_at, due_at)
    select gen_random_uuid(), jsonb_build_object('kind', 'followAddress', 'account', old.id), now(), now()
    where exists (select from person_addresses where account_id = old.id);
    return null;
end
$$;
create trigger address_changed after update on accounts
    for each row when (new.email <> old.email) execute function follow_account();

-- A captain is an address until someone accepts, and then an account.
alter table captains drop constraint captains_pkey;
alter table captains
    alter email drop not null,
    add account_id uuid references accounts on delete cascade;
update captains c set email = null, account_id = a.id
from accounts a where a.email = c.email and email_verified_at is not null;
alter table captains
    add check (num_nonnulls(email, account_id) = 1),
    add unique (competition_id, email, school_id),
    add unique (competition_id, account_id, school_id);

create view captain_addresses with (security_invoker) as
select distinct school_id, coalesce(email, (select email from accounts where id = account_id)) as email from captains;

alter table registrations
    add expires_at timestamptz not null default now() + interval '14 days',
    -- Set once the address is confirmed, for a dancer who was entered already. Someone who knows them must vouch for it.
    add person_id uuid,
    add foreign key (competition_id, person_id) references people on delete cascade,
    -- The account that confirmed it, whose address it then follows.
    add account_id uuid references accounts on delete cascade;
create index on registrations (competition_id, person_id) where person_id is not null;

alter table partner_requests
    drop constraint partner_requests_state_check,
    add check (state in ('waiting', 'accepted', 'declined', 'lapsed'));

-- What an old sheet may still call a person: the names that they have had, and the address that was removed with the last.
create table former_details (
    competition_id uuid,
    person_id uuid,
    hash bytea,
    primary key (competition_id, person_id, hash),
    foreign key (competition_id, person_id) references people on delete cascade
);
call isolate('former_details');

create table removed_names (
    competition_id uuid,
    person_id uuid,
    -- The account that asked, which the log does not name either.
    account_id uuid,
    primary key (competition_id, person_id),
    foreign key (competition_id, person_id) references people on delete cascade
);
insert into removed_names (competition_id, person_id, account_id)
select competition_id, id, (
    select account_id from person_links l where (l.competition_id, l.person_id) = (p.competition_id, p.id) and approved
)
from people p where (first_name, last_name) = ('Anonymous', 'Dancer');
call isolate('removed_names');

create function without_name(written text, pattern text) returns text
    language sql immutable parallel safe
    return regexp_replace(written, '(?<![[:alnum:]])(?:' || pattern || ')(?![[:alnum:]])', 'Anonymous Dancer', 'gi');

create function without_name(document jsonb, pattern text) returns jsonb language plpgsql immutable as $$
begin
    return case jsonb_typeof(document)
        when 'string' then to_jsonb(without_name(document #>> '{}', pattern))
        when 'array' then to_jsonb(array(select without_name(item, pattern) from jsonb_array_elements(document) as item))
        when 'object' then (
            select coalesce(jsonb_object_agg(key, without_name(value, pattern)), '{}') from jsonb_each(document)
        )
        else document
    end;
end
$$;

-- Takes a name out of whatever people typed. `whole` matches the full name and the address, and `parts` also either
-- name alone, which is enough in a note on the person's own line. It runs as the owner, since this is the one change
-- allowed to the text of rows that are otherwise only added to.
create function scrub_name(person uuid, whole text, parts text) returns void
    language sql security definer set search_path from current
begin atomic
    update ledger set note = without_name(note, case when person_id = person then parts else whole end)
    where competition_id = current_competition() and (person_id = person or note ~* whole);
    update rulings set reason = without_name(reason, whole)
    where competition_id = current_competition() and reason ~* whole;
    update results set correction_reason = without_name(correction_reason, whole)
    where competition_id = current_competition() and correction_reason ~* whole;
    update waived_flags set reason = without_name(reason, whole)
    where competition_id = current_competition() and reason ~* whole;
    update partner_requests set message = without_name(message, whole)
    where competition_id = current_competition() and message ~* whole;
    update imported_actors set name = without_name(name, whole)
    where competition_id = current_competition() and name ~* whole;
    update screens set show = without_name(show, whole)
    where competition_id = current_competition() and show::text ~* whole;
    update schedule_items set title = without_name(title, whole)
    where competition_id = current_competition() and title ~* whole;
    update audit_log set detail = without_name(detail, whole)
    where competition_id = current_competition() and detail::text ~* whole;
    update changes set messages = without_name(messages::jsonb, whole)::text
    where competition_id = current_competition() and messages ~* whole;
    delete from removals where competition_id = current_competition() and contents::text ~* whole;
    update jobs set task = without_name(task, whole)
    where task ->> 'competition' = current_competition()::text and task::text ~* whole;
end;
