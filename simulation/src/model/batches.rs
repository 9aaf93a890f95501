//! Several people's requests at once: a result for each row, and one approval for all the erasures.

use super::*;

impl Tenant {
    pub(super) fn run_batch(&mut self, label: Label, batch: &Batch) -> Outcome {
        if batch.by == CLERK {
            return Err("permission_denied");
        }
        let (mut seen, mut results, mut waiting) = (BTreeSet::new(), Vec::new(), Vec::new());
        for (row, &subject) in (1..).zip(&batch.subjects) {
            // No step has such a label.
            let restriction = label.wrapping_add(row * 1_000_000);
            results.push(match batch {
                Batch { erases: true, purpose: Some(_), .. } if !is_person(subject) => "failed".to_owned(),
                _ if !seen.insert(self.usual(subject)) => "repeated".to_owned(),
                Batch { dry_run: true, .. } => self.clone().carry_out_row(restriction, batch, subject),
                Batch { erases: true, .. } if self.four_eyes => {
                    self.introduce_by_request(subject);
                    waiting.push((subject, self.erasure_of(subject, batch.purpose, batch.case)));
                    "pending".to_owned()
                }
                _ => self.carry_out_row(restriction, batch, subject),
            });
        }
        if let Some(&(first, _)) = waiting.first() {
            let (change, line) = (Change::Erase(first), Line::EraseEach(waiting));
            let before = self.target(change, &line);
            self.waiting.insert(label, Waiting { by: batch.by, change, line, before });
        }
        Ok(results.join(";"))
    }

    fn carry_out_row(&mut self, restriction: Label, batch: &Batch, subject: Name) -> String {
        if batch.erases {
            return self.erase_in_turn(self.erasure_of(subject, batch.purpose, batch.case));
        }
        self.restrict(restriction, subject, batch.purpose);
        self.file_under(batch.case, if batch.purpose.is_some() { "subject.object" } else { "subject.restrict" });
        "done".to_owned()
    }

    pub(super) fn erase_in_turn(&mut self, erasure: Erasure) -> String {
        self.turn += 1;
        self.enact(Line::Erase(self.turn, erasure))
    }
}
