-- What re-planning has done to an event's rounds from this one on, with the rounds that it took away.
create table replans (
    competition_id uuid,
    round_id uuid,
    replan jsonb not null,
    primary key (competition_id, round_id),
    foreign key (competition_id, round_id) references rounds on delete cascade
);
call isolate('replans');

-- What was added at the deck, and may therefore be taken back there.
create table walk_ons (
    competition_id uuid,
    entry_id uuid,
    -- The lead's number, if nobody wore it before.
    new_number integer,
    primary key (competition_id, entry_id),
    foreign key (competition_id, entry_id) references entries on delete cascade
);
call isolate('walk_ons');

create table deck_partners (
    competition_id uuid,
    entry_id uuid,
    person_id uuid,
    new_number integer,
    primary key (competition_id, entry_id, person_id),
    foreign key (competition_id, entry_id) references entries on delete cascade,
    foreign key (competition_id, person_id) references people on delete cascade
);
create index on deck_partners (competition_id, person_id);
call isolate('deck_partners');

create table deck_people (
    competition_id uuid,
    person_id uuid,
    primary key (competition_id, person_id),
    foreign key (competition_id, person_id) references people on delete cascade
);
call isolate('deck_people');
