use chrono::TimeDelta;

use crate::support::competition::PASSWORD;
use crate::support::dancers::{Dancer, Open, details, form, new, tba, with};
use crate::support::json::json;
use crate::support::{each, items, text};

#[tokio::test]
async fn an_unconfirmed_form_holds_its_price_but_is_unbilled_and_blocks_nobody() {
    let open = Open::start().await;
    let lead = open.register(form(details("Ivo Brandt"), "lead", tba(), &open.events[2..3])).await;
    open.set_status("EARLY").await;
    open.cup
        .public
        .post("registrations", form(details("Ada Quist"), "follow", lead.known(), &open.events[..2]))
        .await
        .ok();
    let letter = open.letter().await;
    assert_eq!((open.couples().await.len(), &open.totals().await["charged"]), (1, &json!(4000)));

    open.set_status("OPEN").await;
    open.register(form(details("Bo Sun"), "follow", lead.known(), &open.events[..1])).await;
    open.set_status("CLOSED").await;
    let token = json!({ "token": letter.link_token() });
    let preview = open.cup.public.post("link", token.clone()).await.ok();
    assert_eq!(
        preview["registration"]["entries"][1],
        json!({ "event": "Bronze Samba", "role": "follow", "partner": "Ivo Brandt" })
    );
    let reply = open.cup.public.post("link/use", token.clone()).await;
    let ada = open.cup.public.after(&reply);
    assert_eq!(reply.ok()["skipped"], json!(["Ivo Brandt is in Bronze Jive already, with Bo Sun."]));
    assert_eq!(ada.get("me").await.ok()["dancers"][0]["fee"]["total"], 3000);
    open.cup.public.post("link/use", token).await.refused(404, "link_invalid");
}

#[tokio::test]
async fn a_first_entry_fixes_the_tier_and_the_servers_clock_closes_registration() {
    let open = Open::start().await;
    let day = |days| (open.node.clock.now() + TimeDelta::days(days)).naive_utc();
    let dates = json!({ "timeZone": "UTC", "dateRegistrationEarly": day(-1), "dateRegistrationOpen": day(1), "dateRegistrationClosed": day(3) });
    open.cup.admin.patch("competition", dates).await.ok();
    let entry = form(
        with(details("Ada Quist"), json!({ "category": "adult" })),
        "lead",
        new(details("Bo Sun")),
        &open.events[..2],
    );
    let quote = open.cup.public.post("registrations/quote", entry.clone()).await.ok();
    assert_eq!([&quote["fee"]["total"], &quote["partnerFees"][0]["fee"]["total"]], [6500, 5000]);
    open.register(entry.clone()).await;

    let two_days_later = async || {
        open.node.clock.advance(TimeDelta::days(2));
        open.node.mail().await;
        open.cup.public.post("sign-in-links", json!({ "email": " ADA@example.test" })).await.ok();
        open.dancer(&open.letter().await).await
    };
    let ada = two_days_later().await;
    assert_eq!(ada.enter("lead", new(details("Cy Lin")), &open.events[2..3]).await.ok()["fee"]["total"], 7500);
    assert_eq!(open.totals().await["charged"], 7500 + 5000 + 5500);

    let ada = two_days_later().await;
    ada.change("drop", 0, json!({})).await.refused(409, "registration_closed");
    ada.enter("lead", tba(), &open.events[3..]).await.refused(409, "registration_closed");
    open.cup.public.post("registrations", entry).await.refused(409, "registration_closed");
    open.cup.admin.post("enrolments", form(details("Di Fox"), "lead", tba(), &open.events[..1])).await.ok();
}

#[tokio::test]
async fn simultaneous_submissions_make_one_entry() {
    let open = Open::start().await;
    let entry = form(details("Ada Quist"), "lead", new(details("Bo Sun")), &open.events[..1]);
    let send = |form| open.cup.public.post("registrations", form);
    let from_another_tab = with(entry.clone(), json!({ "acceptsWaiver": true }));
    let (a, b, c) = tokio::join!(send(entry.clone()), send(entry.clone()), send(from_another_tab));
    assert_eq!([a.status, b.status, c.status], [204; 3]);
    assert_eq!(items(&open.cup.admin.get("registrations").await.ok()).len(), 1);

    // A newer letter takes the place of one that has not gone, so each of these waits for the last.
    let mut letters = open.node.mail().await;
    for _ in 0..2 {
        send(entry.clone()).await.ok();
        letters.extend(open.node.mail().await);
    }
    let (ada, ..) = tokio::join!(open.dancer(&letters[0]), open.follow(&letters[1]), open.follow(&letters[2]));
    let more = || ada.enter("lead", new(details("Bo Sun")), &open.events[..2]);
    let (a, b) = tokio::join!(more(), more());
    assert_eq!([a.status, b.status], [200; 2]);
    assert_eq!(open.couples().await, ["Ada Quist & Bo Sun: 2"]);
    assert_eq!(items(&open.cup.admin.get("people").await.ok()).len(), 2);
}

#[tokio::test]
async fn someone_elses_address_reveals_nothing_and_gives_no_power() {
    let open = Open::start().await;
    let ada = open
        .register(form(with(details("Ada Quist"), json!({ "school": "MIT" })), "lead", tba(), &open.events[..1]))
        .await;
    let before = ada.file().await;
    let posing_as = |email: &str| {
        let dancer = with(details("Eve Gray"), json!({ "email": email, "category": "adult" }));
        form(dancer, "follow", tba(), &open.events[..1])
    };
    for path in ["registrations/quote", "registrations"] {
        let known = open.cup.public.post(path, posing_as("ada@example.test")).await;
        let unknown = open.cup.public.post(path, posing_as("nobody@example.test")).await;
        assert_eq!((known.status, known.bytes, known.headers.get("set-cookie")), (unknown.status, unknown.bytes, None));
    }
    let waiting = text(&open.cup.admin.get("registrations").await.ok()[0]["id"]).to_owned();

    let guess = new(with(details("Zed Roy"), json!({ "email": "ada@example.test" })));
    let eve = open.register(form(details("Eve Gray"), "follow", guess, &open.events[1..2])).await;
    assert_eq!(eve.file().await["entries"][0]["partner"]["school"], json!(null));
    eve.browser.post("enrolments", posing_as("ada@example.test")).await.refused(403, "forbidden");
    eve.browser.post(&format!("registrations/{waiting}/confirm"), json!({})).await.refused(403, "forbidden");
    eve.browser.patch(&format!("people/{}", eve.id), json!({ "tier": "early" })).await.refused(403, "forbidden");
    eve.browser
        .patch(&format!("people/{}", eve.id), json!({ "email": "ada@example.test" }))
        .await
        .refused(403, "forbidden");
    open.cup.admin.post(&format!("registrations/{waiting}/confirm"), json!({})).await.ok();
    assert_eq!(ada.file().await, before);
    for path in ["couples", "competitors", "terms", "schedule", "me"] {
        assert!(!open.cup.public.get(path).await.ok().to_string().contains("example.test"), "{path}");
    }
}

#[tokio::test]
async fn a_partner_who_was_entered_first_becomes_the_same_person_on_registering() {
    let open = Open::start().await;
    let short = json!({ "firstName": "Chris", "lastName": "Roy", "email": "christopher@example.test" });
    let ada = open.register(form(details("Ada Quist"), "follow", new(short), &open.events[..1])).await;
    let again = form(details("Christopher Roy"), "lead", ada.known(), &open.events[1..2]);
    open.node.mail().await;
    open.cup.public.post("registrations", again.clone()).await.ok();
    let id = text(&ada.file().await["entries"][0]["partner"]["id"]).to_owned();
    let reply =
        open.cup.public.post("link/use", json!({ "token": open.letter().await.link_token(), "sameAs": id })).await;
    let chris = Dancer { browser: open.cup.public.after(&reply), id };
    assert_eq!(open.couples().await, ["Christopher Roy & Ada Quist: 2"]);
    assert_eq!(chris.browser.post("registrations/quote", again).await.ok()["fee"]["total"], 5000);

    let sister = with(details("Christophe Roy"), json!({ "email": "christopher@example.test" }));
    chris.browser.post("enrolments", form(sister, "follow", tba(), &open.events[..1])).await.ok();
    assert_eq!(items(&chris.browser.get("me").await.ok()["dancers"]).len(), 2);
}

#[tokio::test]
async fn a_couple_who_each_enter_the_other_are_in_once() {
    let open = Open::start().await;
    let unreachable = |name| new(with(details(name), json!({ "email": null })));
    open.register(form(details("Al Roy"), "lead", unreachable("Bo Sun"), &open.events[..1])).await;
    let reverse = form(details("Bo Sun"), "follow", unreachable("Al Roy"), &open.events[..1]);
    assert_eq!(open.cup.public.post("registrations/quote", reverse.clone()).await.ok()["fee"]["total"], 4000);
    open.cup.public.post("registrations", reverse).await.ok();
    let outcome = open.cup.public.post("link/use", json!({ "token": open.letter().await.link_token() })).await.ok();
    assert_eq!(outcome["waitsFor"], "Al Roy");
    assert_eq!(open.totals().await["charged"], 8000);

    for school in ["MIT", "RPI"] {
        let of_school = |name| with(details(name), json!({ "school": school, "email": null }));
        open.cup
            .admin
            .post("enrolments", form(of_school("Cy Lin"), "lead", new(of_school("Di Fox")), &open.events[..1]))
            .await
            .ok();
    }
    assert_eq!(open.couples().await.len(), 3);
}

#[tokio::test]
async fn an_organisers_confirmation_fills_in_what_a_partner_left_out() {
    let open = Open::start().await;
    let own = with(details("Bo Sun"), json!({ "school": "MIT", "category": "adult" }));
    open.cup.public.post("registrations", form(own, "follow", tba(), &open.events[1..2])).await.ok();
    open.register(form(details("Al Roy"), "lead", new(details("Bo Sun")), &open.events[..1])).await;
    let waiting = open.cup.admin.get("registrations").await.ok();
    open.cup.admin.post(&format!("registrations/{}/confirm", text(&waiting[0]["id"])), json!({})).await.ok();
    assert_eq!(each(&open.cup.admin.get("invoices").await.ok()["invoices"], "balance"), json!([6500, 4000]));
}

#[tokio::test]
async fn warnings_block_nothing_and_are_waived_with_a_reason() {
    let open = Open::start().await;
    let rules = with(open.cup.public.get("terms").await.ok()["eligibility"].clone(), json!({ "maxEntries": 1 }));
    open.cup.admin.put("terms/eligibility", rules).await.ok();
    open.cup.admin.put("terms/waiver", json!({ "text": "I dance at my own risk." })).await.ok();
    let entry = form(
        with(details("Ada Quist"), json!({ "levels": { "latinLevel": "Gold" } })),
        "lead",
        tba(),
        &open.events[2..],
    );
    assert_eq!(
        open.cup.public.post("registrations/quote", entry.clone()).await.ok()["warnings"],
        json!([
            "Ada Quist is Gold in Latin, which is above Silver Jive.",
            "Ada Quist has 2 entries, and the limit is 1."
        ])
    );
    open.cup.public.post("registrations", entry.clone()).await.refused(422, "invalid");
    let ada = open.register(with(entry, json!({ "acceptsWaiver": true }))).await;

    let flags = async || open.cup.admin.get("roster").await.ok()["people"][0]["flags"].clone();
    for key in items(&each(&flags().await, "key")) {
        let waive = async |reason| {
            open.cup
                .admin
                .put(&format!("people/{}/waived-flags", ada.id), json!({ "key": key, "reason": reason }))
                .await
        };
        waive(" ").await.refused(422, "invalid");
        waive("Injured last year").await.ok();
    }
    ada.enter("lead", tba(), &open.events[..1]).await.ok();
    assert_eq!(each(&flags().await, "waivedBecause"), json!([null, "Injured last year", null]));
}

#[tokio::test]
async fn verifying_an_address_voids_a_password_that_someone_else_may_have_set() {
    let open = Open::start().await;
    for (is_signed_in, gives_password) in [(true, false), (false, false), (false, true)] {
        let holds_password = is_signed_in || gives_password;
        let email = open.cup.hire("mc").await;
        let earlier = open.cup.sign_in(&email).await;
        open.cup.public.post("sign-in-links", json!({ "email": email })).await.ok();
        let browser = if is_signed_in { &earlier } else { &open.cup.public };
        let token = json!({ "token": open.letter().await.link_token() });
        assert_eq!(browser.post("link", token.clone()).await.ok()["removesPassword"], !is_signed_in);
        browser
            .post("link/use", with(token, json!({ "currentPassword": gives_password.then_some(PASSWORD) })))
            .await
            .ok();
        assert_eq!(!earlier.get("session").await.ok()["account"].is_null(), holds_password);
        let again = open.cup.public.post("session", json!({ "email": email, "password": PASSWORD })).await;
        assert_eq!(again.status == 200, holds_password);
    }
}

#[tokio::test]
async fn a_dancer_invited_to_the_staff_chooses_a_password() {
    let open = Open::start().await;
    open.register(form(details("Ada Quist"), "lead", tba(), &open.events[..1])).await;
    open.cup.admin.post("invitations", json!({ "email": "ada@example.test", "role": "mc" })).await.ok();
    let acceptance = json!({ "token": open.letter().await.invitation_token(), "name": "Ada", "password": PASSWORD });
    open.cup.public.post("invitation/accept", acceptance).await.ok();
    assert_eq!(items(&open.cup.sign_in("ada@example.test").await.get("me").await.ok()["dancers"]).len(), 1);
}
