//! Changes, four eyes and holds.

use super::*;

fn declares(name: Name, purpose: Name) -> bool {
    agent(name).is_some_and(|agent| agent.purposes.contains(&purpose))
}

fn length_of(days: Option<Days>) -> Instant {
    days.map_or(NEVER, |days| days * DAY)
}

impl Tenant {
    /// The keep-for period in force; zero for none.
    pub(super) fn period(&self, name: Name) -> Days {
        self.rules.get(name).map(|rule| rule.0).or(self.keeper.keep_for.filter(|_| name == KEEPER)).unwrap_or(0)
    }

    pub(super) fn counts_from_year_end(&self, name: Name) -> bool {
        self.rules.get(name).is_some_and(|rule| rule.1 == Some(true))
    }

    /// When an agent's period ends for a tree.
    pub(super) fn period_ends(&self, name: Name, tree: &Tree) -> Instant {
        let start = if self.counts_from_year_end(name) { next_new_year(tree.started) } else { tree.started };
        start + self.period(name) * DAY
    }

    /// The purposes of an agent that may start jobs.
    pub(super) fn declared(&self, name: Name) -> Result<&'static [Name], Name> {
        agent(name).filter(|_| !(name == KEEPER && self.keeper.removed)).map(|it| it.purposes).ok_or("unknown_agent")
    }

    /// Whom a grant that is in force shares with.
    pub(super) fn grant(&self, agent: Name, purpose: Option<Name>) -> Option<Option<Name>> {
        let purpose = purpose.filter(|&purpose| purpose != "marketing" || self.consent)?;
        self.grants.get(&(agent, purpose)).copied()
    }

    pub(super) fn hold(&mut self, label: Label, by: Name, held: Held) -> Outcome {
        let held = match held {
            Held::Job(job) => {
                Held::Job(self.root_of(job).or(self.trees.contains_key(&job).then_some(job)).ok_or("job_not_found")?)
            }
            Held::Subject(name) if self.called(&[name, self.usual(name)].into()).is_empty() => {
                self.introduce_by_request(name);
                held
            }
            held => held,
        };
        self.note_hold(label, by, held);
        self.reasoned.insert(label);
        Ok(self.enact(Line::Hold(label, held)))
    }

    fn check(&self, change: Change) -> Result<(), Name> {
        match change {
            Change::Grant { agent, purpose, .. } if !self.declared(agent)?.contains(&purpose) => {
                Err("purpose_not_declared")
            }
            Change::Grant { purpose: "marketing", .. } if !self.consent => Err("basis_not_listed"),
            Change::Revoke { agent, purpose } if !declares(agent, purpose) => Err("grant_not_found"),
            Change::Release(hold) if !self.holds.contains_key(&hold) => Err("not_held"),
            Change::HandOver(resource, _) => self.check_orphan(resource),
            Change::Purge { .. } if !self.holds.is_empty() => Err("legal_hold"),
            Change::Purge { override_keep_for: false } if self.keeps_anything() => Err("keep_for"),
            _ => Ok(()),
        }
    }

    fn loosens(&self, change: Change) -> bool {
        match change {
            Change::Grant { agent, purpose, share } => self
                .grants
                .get(&(agent, purpose))
                .is_none_or(|&before| share.is_some() && share != before && before != Some("tenant")),
            Change::Consent(listed) => listed && !self.consent && self.grants.keys().any(|it| it.1 == "marketing"),
            Change::Revoke { .. } | Change::Install(_) | Change::Uninstall | Change::PhoneRegion => false,
            Change::WorkEnd(days) => length_of(days) > self.work_end.unwrap_or(DEFAULT_END * DAY),
            Change::Define(days) => days < self.keeper.keep_for,
            Change::Secrecy(secrecy) => self.secrecy != Secrecy::Open && secrecy != self.secrecy,
            Change::Team(member) => member.is_some() && member != self.team,
            Change::KeepFor(agent, Some(days)) => days < self.period(agent),
            Change::KeepFrom(agent, days, from_year_end) => {
                days < self.period(agent) || (!from_year_end && self.counts_from_year_end(agent))
            }
            Change::RequestsDue(due) => self.requests_due.is_some_and(|it| due.counted_from(0) > it.counted_from(0)),
            Change::KeepFor(agent, None) => self.rules.contains_key(agent),
            Change::Retention(days) => days != self.retention,
            Change::FourEyes(on) => !on,
            Change::RequireConsent(purpose, on) => !on && self.requiring_consent.contains(purpose),
            Change::Strict(on) => self.strict && !on,
            Change::Lift(..)
            | Change::Release(_)
            | Change::HandOver(..)
            | Change::Erase(_)
            | Change::EraseFor(..)
            | Change::Purge { .. } => true,
        }
    }

    /// The state of what a change is aimed at. If that moves while it waits, it is stale.
    pub(super) fn target(&self, change: Change, line: &Line) -> String {
        match (change, line) {
            (Change::Grant { agent, purpose, .. }, _) => format!("{:?}", self.grants.get(&(agent, purpose))),
            (Change::KeepFor(agent, _) | Change::KeepFrom(agent, ..), _) => {
                format!("{:?}", (self.rules.get(agent), self.keeper.keep_for.filter(|_| agent == KEEPER)))
            }
            (Change::Define(_), _) => format!("{:?}", self.keeper),
            (Change::Secrecy(_), _) => format!("{:?}", self.secrecy),
            (Change::RequestsDue(_), _) => format!("{:?}", self.requests_due),
            (Change::Team(_), _) => format!("{:?}", self.team),
            (Change::Retention(_), _) => self.retention.to_string(),
            (Change::WorkEnd(_), _) => format!("{:?}", self.work_end),
            (Change::Consent(_), _) => self.consent.to_string(),
            (Change::RequireConsent(purpose, _), _) => self.requiring_consent.contains(purpose).to_string(),
            (Change::Strict(_), _) => self.strict.to_string(),
            (Change::FourEyes(_), _) => self.four_eyes.to_string(),
            (Change::Release(hold), _) => self.holds.contains_key(&hold).to_string(),
            (Change::Lift(_, purpose), Line::Lift(lifted)) => {
                let names =
                    lifted.iter().filter_map(|label| self.restrictions.get(label)).flat_map(|it| it.names.clone());
                format!("{:?}", self.restrictions_on(&names.collect(), purpose) == *lifted)
            }
            _ => line.erasures().iter().map(|it| format!("{:?}", self.names(it.names.clone()))).collect(),
        }
    }

    pub(super) fn propose(&mut self, label: Label, by: Name, change: Change) -> Outcome {
        if by == CLERK {
            return Err("permission_denied");
        }
        self.check(change)?;
        let line = match change {
            Change::Lift(person, purpose) => {
                let lifted = self.restrictions_on(&self.names([person]), purpose);
                lifted.first().ok_or("restriction_not_found")?;
                self.introduce_by_request(person);
                Line::Lift(lifted)
            }
            Change::Erase(person) => Line::Erase(self.turn, self.erasure_of(person, None, None)),
            Change::EraseFor(person, purpose) => Line::Erase(self.turn, self.erasure_of(person, Some(purpose), None)),
            Change::HandOver(resource, to) => Line::HandOver(resource, to, self.introduce(to)),
            // A rule that does not say what it counts from goes on as it was when the change was asked for.
            Change::KeepFor(agent, Some(days)) => match self.rules.get(agent).and_then(|rule| rule.1) {
                Some(from_year_end) => Line::Set(Change::KeepFrom(agent, days, from_year_end)),
                None => Line::Set(change),
            },
            _ => Line::Set(change),
        };
        if !self.four_eyes || !self.loosens(change) {
            return Ok(self.enact(line));
        }
        match change {
            Change::Erase(person) | Change::EraseFor(person, _) => _ = self.introduce_by_request(person),
            // What it takes away ends at once.
            Change::Team(_) if self.team.is_some() => _ = self.enact(Line::Set(Change::Team(None))),
            Change::Grant { agent, purpose, share }
                if share != Some("tenant") && self.grants.contains_key(&(agent, purpose)) =>
            {
                self.enact(Line::Set(Change::Grant { agent, purpose, share: None }));
            }
            _ => {}
        }
        let before = match line {
            Line::Lift(_) => true.to_string(),
            _ => self.target(change, &line),
        };
        let is_repeated = self.waiting.values().any(|it| (it.by, &it.line, &it.before) == (by, &line, &before));
        if !is_repeated || matches!(change, Change::Purge { .. }) {
            self.waiting.insert(label, Waiting { by, change, line, before });
        }
        Ok("pending".to_owned())
    }

    pub(super) fn approve(&mut self, member: Name, label: Label) -> Outcome {
        let Waiting { by, change, line, before } = self.waiting.get(&label).cloned().ok_or("not_waiting")?;
        if member == CLERK {
            return Err("permission_denied");
        }
        if by == member {
            return Err("own_change");
        }
        if before != self.target(change, &line) {
            return Err("stale_change");
        }
        self.check(change)?;
        if matches!(line, Line::HandOver(.., to) if self.subjects[to].erasure.is_some()) {
            return Err("member_not_found");
        }
        self.enact(Line::Decided(label));
        match line.erasures()[..] {
            [] => _ = self.enact(line),
            ref erasures => erasures.iter().for_each(|&erasure| _ = self.erase_in_turn(erasure.clone())),
        }
        Ok("applied".to_owned())
    }

    /// Whom a step would erase.
    pub fn erases(&self, action: &Action) -> Vec<Name> {
        let change = match *action {
            Action::Person(person, Wish::Withdraw(_)) => return vec![person],
            Action::Batch(Batch { erases: true, ref subjects, .. }) => return subjects.clone(),
            Action::Propose(_, change) => Some(change),
            Action::Approve(_, label) => match self.waiting.get(&label) {
                Some(Waiting { line: Line::EraseEach(rows), .. }) => return rows.iter().map(|row| row.0).collect(),
                waiting => waiting.map(|it| it.change),
            },
            _ => None,
        };
        if let Some(Change::Erase(subject) | Change::EraseFor(subject, _)) = change {
            vec![subject]
        } else {
            Vec::new()
        }
    }

    pub(super) fn withdraw(&mut self, member: Name, label: Label) -> Outcome {
        if self.waiting.get(&label).ok_or("not_waiting")?.by != member {
            return Err("permission_denied");
        }
        Ok(self.enact(Line::Decided(label)))
    }

    /// Does what has been decided, for the first time or again after a restore.
    pub(super) fn enact(&mut self, line: Line) -> String {
        self.lines.push(line.clone());
        match line {
            Line::Create | Line::EraseEach(_) => {}
            Line::Link(one, other) => self.link(one, other),
            Line::Unlink(label, subject) => self.part(label, subject),
            Line::Adopt(label, person, other) => self.take_over(label, person, other),
            Line::Restrict(label, Restriction { names, purpose }) => {
                let restriction = Restriction { names: self.names(names), purpose };
                self.announce(&restriction, false);
                self.restrictions.insert(label, restriction);
                return format!("cancelled {}", self.cancel_forbidden());
            }
            Line::Lift(lifted) => {
                for label in lifted {
                    self.restrictions.remove(&label).inspect(|restriction| self.announce(restriction, true));
                }
                return "applied".to_owned();
            }
            Line::Hold(label, held) => _ = self.holds.insert(label, held),
            Line::Set(change) => return self.change(change),
            Line::Erase(turn, erasure) => return self.erase(turn, erasure),
            Line::Finish(turn) => _ = self.erase_what_is_free(turn),
            Line::Consent(turn, person, purpose) => self.note_consent(turn, person, purpose),
            Line::Decided(label) => _ = self.waiting.remove(&label),
            Line::Amend(amendment) => self.carry_out(amendment),
            // A backup may be older than the resource.
            Line::HandOver(resource, ..) if self.check_orphan(resource).is_err() => {}
            Line::HandOver(resource, to, _) => {
                let to = self.introduce(to);
                self.resources.entry(resource).and_modify(|resource| resource.maker = Some(to));
                return "applied".to_owned();
            }
        }
        String::new()
    }

    fn change(&mut self, change: Change) -> String {
        match change {
            Change::Lift(..) | Change::Erase(_) | Change::EraseFor(..) | Change::HandOver(..) => {}
            Change::RequireConsent(purpose, true) => _ = self.requiring_consent.insert(purpose),
            Change::RequireConsent(purpose, false) => _ = self.requiring_consent.remove(purpose),
            // Stating a plugin's agent as it is leaves it the plugin's.
            Change::Define(keep_for) if keep_for == self.keeper.keep_for && !self.keeper.removed => {}
            Change::Define(keep_for) => self.keeper = Definition { keep_for, by_plugin: false, removed: false },
            Change::Install(keep_for) => self.keeper = Definition { keep_for, by_plugin: true, removed: false },
            Change::Uninstall => self.keeper.removed |= self.keeper.by_plugin,
            Change::Secrecy(secrecy) => self.secrecy = secrecy,
            Change::Team(member) => self.team = member,
            Change::Grant { agent, purpose, share } => _ = self.grants.insert((agent, purpose), share),
            Change::Revoke { agent, purpose } => _ = self.grants.remove(&(agent, purpose)),
            Change::Consent(listed) => self.consent = listed,
            Change::KeepFor(agent, Some(days)) => _ = self.rules.insert(agent, (days, None)),
            Change::KeepFrom(agent, days, from_year_end) => _ = self.rules.insert(agent, (days, Some(from_year_end))),
            Change::RequestsDue(due) => self.requests_due = Some(due),
            Change::KeepFor(agent, None) => _ = self.rules.remove(agent),
            Change::Retention(days) => self.retention = days,
            Change::WorkEnd(days) => self.work_end = Some(length_of(days)),
            Change::PhoneRegion => self.set_phone_region(),
            Change::Strict(on) => self.strict = on,
            Change::FourEyes(on) => self.four_eyes = on,
            Change::Release(hold) => _ = self.holds.remove(&hold),
            Change::Purge { .. } => {
                self.purged = true;
                return "done".to_owned();
            }
        }
        "applied".to_owned()
    }
}
