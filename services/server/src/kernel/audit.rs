//! What the audit log records. It stores ids and figures, and is put into words when it is read.

use serde_json::Value;

macro_rules! actions {
    ($($variant:ident $name:literal $sentence:literal)*) => {
        /// Something that is worth a line in the audit log.
        #[derive(Clone, Copy)]
        pub enum Action {
            $($variant),*
        }

        impl Action {
            /// The name stored in the audit log, which must therefore never change.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }

        /// The sentence that describes the action with this name. A word in braces is a field of the entry's detail.
        pub fn sentence(name: &str) -> Option<&'static str> {
            match name {
                $($name => Some($sentence),)*
                _ => None,
            }
        }
    };
}

actions! {
    ArchiveImported "archive.imported" "imported the competition from an archive"
    ArchiveRestored "archive.restored" "replaced the competition with an archive"
    CaptainAppointed "captain.appointed" "appointed a captain for {schoolId}"
    CaptainRemoved "captain.removed" "removed a captain of {schoolId}"
    CardAccepted "card.accepted" "accepted a held card in {roundId}"
    CardDismissed "card.dismissed" "dismissed a held card in {roundId}"
    CardTyped "card.typed" "typed a card for {judgeId} in {roundId}"
    ClaimApproved "claim.approved" "confirmed that {personId} is {accountId}"
    ClaimDeclined "claim.declined" "declined a claim to be {personId}"
    CompetitionCopied "competition.copied" "copied the events, pages and settings of {slug}"
    CompetitionCreated "competition.created" "created the competition"
    CompetitionMovedIn "competition.moved_in" "imported the competition from a database export (results that differ from their marks: {differences})"
    CompetitionOpened "competition.opened" "opened the competition"
    CompetitionStateSet "competition.state_set" "made the competition {state}"
    CompetitionUnopened "competition.unopened" "confirmed the dates, place and time zone, and left the competition unopened"
    CompetitionUpdated "competition.updated" "changed the settings: {fields}"
    CoupleMoved "couple.moved" "moved {entryId} to heat {heat} of {roundId}"
    CoupleRestored "couple.restored" "restored {entryId} to {roundId}"
    CoupleScratched "couple.scratched" "scratched {entryId} from {roundId}"
    EligibilitySet "eligibility.set" "changed the rules of eligibility"
    EntriesCorrected "entries.corrected" "corrected the {fact} of a couple in {eventIds}"
    EntriesDeclined "entries.declined" "took {personId} out of {eventIds}"
    EntriesImported "entries.imported" "imported a sheet (entries added: {entries}, changed: {changed}, removed: {removed})"
    EntriesMade "entries.made" "entered {personId} in {eventIds}"
    EntryAdded "entry.added" "entered {entryId} in {eventId}"
    EntryDeleted "entry.deleted" "deleted an entry from {eventId}"
    EventCreated "event.created" "created the event {name}"
    EventDeleted "event.deleted" "deleted the event {name}"
    EventSplit "event.split" "split {name} into {count} events"
    EventUpdated "event.updated" "edited the event {name}"
    EventsMerged "events.merged" "merged {count} events into {name}"
    FlagRestored "flag.restored" "took back a waiver for {personId}"
    FlagWaived "flag.waived" "waived a flag on {personId}"
    InvitationAccepted "invitation.accepted" "accepted an invitation to be {role}"
    InvitationRevoked "invitation.revoked" "withdrew the invitation of {invitationId} to be {role}"
    InvitationSent "invitation.sent" "invited {inviteeId} to be {role}"
    InvoiceLinkRevoked "invoice.link_revoked" "revoked the link to the invoice of {payerId}"
    InvoiceReaddressed "invoice.readdressed" "changed where the invoice of {payerId} is mailed"
    InvoiceSent "invoice.sent" "mailed invoices (sent: {count})"
    JudgeDeviceReplaced "judge.device_replaced" "took over on another device"
    JudgesAway "judges.away" "marked {judgeIds} as away"
    JudgesBack "judges.back" "marked {judgeIds} as back"
    LedgerLineAdded "ledger.line_added" "recorded {amount} ({kind}) for {payerId}"
    LedgerLineVoided "ledger.line_voided" "voided a ledger line of {amount}"
    LoanBegun "loan.begun" "lent the competition to a laptop"
    LoanReturned "loan.returned" "gave the competition back from the laptop"
    LoanTakenBack "loan.taken_back" "took the competition back from the laptop, as of its last update"
    MailResent "mail.resent" "sent mail again (emails: {count})"
    NameMended "person.name_mended" "mended the spelling of the name of {personId}, who had danced"
    NameRemoved "person.name_removed" "removed a dancer’s name at their request"
    NumberSet "number.set" "gave {personId} the number {number}"
    NumberingSet "numbering.set" "changed which numbers are handed out"
    NumbersAssigned "numbers.assigned" "assigned numbers (leads numbered: {count})"
    NumbersPrinted "numbers.printed" "marked the numbers as printed"
    OfficialAdded "official.added" "added {officialId} to the officials"
    OfficialDeleted "official.deleted" "removed an official"
    OfficialLinkRevoked "official.link_revoked" "revoked the link and code of {officialId}"
    OfficialPhotoSet "official.photo_set" "changed the photo of {officialId}"
    OfficialRestored "official.restored" "restored {officialId} to the officials"
    OfficialUpdated "official.updated" "edited the details of {officialId}"
    OpeningTimeSet "competition.opening_set" "set the competition to open at {time}"
    OrganizersSet "organizers.set" "edited the list of organizers"
    OwnerInvited "invitation.owner_sent" "invited {inviteeId} to own the competition"
    OwnerSet "owner.set" "made {accountId} the owner"
    PageSaved "page.saved" "edited the {page} page"
    PanelSet "panel.set" "set the panel of {roundId} to {judgeIds}"
    PanelsFilled "panels.filled" "filled the panels (rounds: {count})"
    PartnerChanged "partner.changed" "changed the partner of {personId} in {eventIds}"
    PeopleMerged "people.merged" "merged a duplicate into {personId}"
    PersonAdded "person.added" "added the dancer {personId}"
    PersonDeleted "person.deleted" "removed a dancer"
    PersonUpdated "person.updated" "changed the {fields} of {personId}"
    PlacingsReleased "placings.released" "released places of {roundId}"
    PlacingsWithheld "placings.withheld" "withheld the places of {roundId}"
    PointsSet "competition.points_set" "made the competition {counting} towards dancers’ points"
    PricesSet "prices.set" "changed the price list{figures}"
    RegistrationDiscarded "registration.discarded" "discarded an unconfirmed registration"

    RegistrationVouchedFor "registration.vouched_for" "vouched for the address of {personId}"
    RehearsalStarted "rehearsal.started" "started a rehearsal"
    RoundAdjusted "round.adjusted" "changed the recall size or heats of {roundId}"
    RoundCorrected "round.corrected" "corrected the result of {roundId}"
    RoundPosted "round.posted" "posted {roundId}"
    RoundReopened "round.reopened" "reopened {roundId}"

    RoundStarted "round.started" "started {roundId}"
    RoundStopped "round.stopped" "stopped {roundId}"
    RoundsReplanned "rounds.replanned" "left {eventId} with {couples} couples, which changed its rounds to dance from {before} to {after}"
    RulingMade "ruling.made" "ruled on {what} in {roundId}"
    RulingUndone "ruling.undone" "undid a ruling on {what} in {roundId}"
    ScheduleEditUndone "schedule.edit_undone" "undid an edit to the schedule: {edit}"
    ScheduleEdited "schedule.edited" "edited the schedule: {edit}"
    SchoolAdded "school.added" "added the school {name}"
    SchoolDeleted "school.deleted" "removed the school {name}"
    SchoolNameMended "school.name_mended" "mended the spelling of {name}, whose dancers had danced"
    SchoolPointsSet "standings.points_set" "changed the points that schools earn"
    SchoolRestored "school.restored" "restored the school {name}"
    SchoolUpdated "school.updated" "edited the school {name}"
    SchoolsMerged "schools.merged" "merged the school {name} into {into}"
    ScreenAdded "screen.added" "added the screen {name}"
    ScreenChanged "screen.changed" "set the screen {name} to {mode}"
    ScreenDeleted "screen.deleted" "removed the screen {name}"
    SimulationSet "simulation.set" "set the simulation to {mode}"
    StaffRoleGranted "staff.role_granted" "made {accountId} {role}"
    StaffRoleRemoved "staff.role_removed" "took the role of {role} from {accountId}"
    TicketsSold "tickets.sold" "sold tickets for {amount}"
    TokenCreated "token.created" "created {tokenId}, with the role of {role}"
    TokenRevoked "token.revoked" "revoked {tokenId}"
    TraineesSet "panel.trainees_set" "set the trainees of {roundId} to {judgeIds}"
    WaiverSet "waiver.set" "edited the waiver"
    DancerNamed "couple.named" "named {personId} in {entryId} at the deck"
    DancerUnnamed "couple.unnamed" "took back the dancer who was named in {entryId} at the deck"
    WalkOnAdded "couple.walked_on" "added {entryId} to {roundId} as a walk-on"
}

/// The names of the fields in which two objects differ.
pub fn changed_fields(before: &Value, after: &Value) -> Vec<String> {
    let fields = after.as_object().into_iter().flatten();
    fields.filter(|&(name, value)| before[name] != *value).map(|(name, _)| name.clone()).collect()
}
