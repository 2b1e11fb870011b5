-- Two columns move out of tables that other modules write.

-- An account that owns a competition cannot be deleted.
create table owners (
    competition_id uuid primary key,
    account_id uuid not null
);
insert into owners select competition_id, owner_id from profiles where owner_id is not null;
alter table profiles drop owner_id;
alter table owners add constraint owns_competition foreign key (account_id) references accounts;
call isolate('owners');

-- The host chose how many rounds these events have, so late entries and scratches leave that alone.
create table chosen_rounds (
    competition_id uuid,
    event_id uuid,
    primary key (competition_id, event_id),
    foreign key (competition_id, event_id) references events on delete cascade
);
insert into chosen_rounds select competition_id, id from events where rounds_chosen;
alter table events drop rounds_chosen;
call isolate('chosen_rounds');

-- A round has 1,000 heats and recalls 10,000 couples at most, in the plans that are kept for undoing too.
update rounds set chosen_heats = 1000 where chosen_heats > 1000;
update rounds set recall_size = 10000 where recall_size > 10000;
update schedule_history set plan = regexp_replace(
    regexp_replace(plan::text, '"heats": \d{4,}', '"heats": 1000', 'g'), '"recall": \d{5,}', '"recall": 10000', 'g'
)::jsonb
where plan::text ~ '"heats": \d{4}|"recall": \d{5}';
