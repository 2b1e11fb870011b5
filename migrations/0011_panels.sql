-- Judges who have left. They have no seat in any round that has not begun.
create table away_judges (
    competition_id uuid,
    judge_id uuid,
    primary key (competition_id, judge_id),
    foreign key (competition_id, judge_id) references officials on delete cascade
);
call isolate('away_judges');

-- How the panels were last filled.
create table panel_sizes (
    competition_id uuid primary key,
    size integer not null check (size between 1 and 255),
    final_size integer check (final_size between 1 and 255),
    stint_minutes integer not null check (stint_minutes between 0 and 65535)
);
call isolate('panel_sizes');

-- A judge's phone is told what became of each card that was held, in whichever round.
create index on cards (competition_id, judge_id) where held_because is not null;
