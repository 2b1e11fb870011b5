-- A round's number of heats, without reading its couples.
create index on round_entries (competition_id, round_id, heat);

-- The scratches of an event whose rounds were cleared, until it has rounds again.
create table kept_scratches (
    competition_id uuid,
    entry_id uuid,
    primary key (competition_id, entry_id),
    foreign key (competition_id, entry_id) references entries on delete cascade
);
call isolate('kept_scratches');
