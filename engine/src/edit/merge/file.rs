//! A file and its merges, which change together.

use std::collections::{BTreeSet, HashSet};

use super::body::MergeBody;
use super::document::Document;
use super::history::{MergeHistory, MergeRecord, Notes};
use super::merger::Merger;
use super::owner::{Owner, Spot};
use super::placement::{Inspector, Placement};
use super::{Done, Edited, MergeProblem, OnConflict, Refusal, Remark, Target};

/// The bodies of a history's merges, parsed.
pub(super) struct Bodies(Vec<MergeBody>);

impl Bodies {
    pub(super) fn of(target: Target, history: &MergeHistory) -> Done<Self> {
        let parse = |record: &MergeRecord| {
            let damaged = |_| {
                Refusal::new(
                    &record.marker,
                    MergeProblem::DamagedHistory { marker: record.marker.clone() },
                )
            };
            MergeBody::parse(target.format, &record.body).map_err(damaged)
        };
        history.merges.iter().chain(&history.left).map(parse).collect::<Done<_>>().map(Self)
    }
}

#[derive(Clone)]
pub(super) struct MergedFile<'b> {
    target: Target<'b>,
    document: Document<'b>,
    opened: &'b [u8],
    pub owners: Vec<Owner<'b>>,
    left: Vec<Owner<'b>>,
    /// Every merge, past or present, whose comments the file may have.
    authors: Vec<Owner<'b>>,
    notes: Notes,
    remarks: Vec<(String, Remark)>,
    pub changed: HashSet<String>,
    /// Edited entries are removed like any other.
    pub discards_edits: bool,
    /// The whole file is one unit, since an adapter wrote it.
    pub is_one_unit: bool,
}

impl<'b> MergedFile<'b> {
    /// A refusal names `marker`.
    pub(super) fn open(
        target: Target<'b>,
        file: &'b [u8],
        history: &'b MergeHistory,
        bodies: &'b Bodies,
        marker: &str,
    ) -> Done<Self> {
        let document =
            Document::open(target.format, file).map_err(|problem| Refusal::new(marker, problem))?;
        let records = history.merges.iter().chain(&history.left).zip(&bodies.0);
        let authors: Vec<_> = records
            .map(|(record, body)| Owner { marker: &record.marker, record: record.clone(), body })
            .collect();
        let (owners, left) = authors.split_at(history.merges.len());
        let (owners, left, notes) = (owners.to_vec(), left.to_vec(), history.notes.clone());
        Ok(Self {
            target,
            document,
            opened: file,
            owners,
            left,
            authors,
            notes,
            remarks: Vec::new(),
            changed: HashSet::new(),
            discards_edits: false,
            is_one_unit: false,
        })
    }

    pub(super) fn save(mut self) -> Done<Edited> {
        self.forget_unused()?;
        let has_no_merges = self.owners.is_empty();
        let must_drop_newline = has_no_merges && self.notes.final_newline;
        let mut bytes = self.opened.to_vec();
        if self.document.is_changed() || must_drop_newline {
            (bytes, self.notes.final_newline) =
                self.document.save(self.notes.final_newline, has_no_merges)?;
        }
        let [merges, left] =
            [self.owners, self.left].map(|all| all.into_iter().map(|it| it.record).collect());
        let notes = if has_no_merges { Notes::default() } else { self.notes };
        Ok(Edited {
            bytes,
            history: MergeHistory { merges, left, notes },
            changed: self.changed,
            remarks: self.remarks,
        })
    }

    /// Drops the notes that no merge needs, and notes the comments that a body has left behind.
    fn forget_unused(&mut self) -> Done {
        if self.notes != Notes::default() {
            let mut pointers = BTreeSet::new();
            self.owners.iter().for_each(|owner| owner.collect_pointers(&mut pointers));
            self.notes.keep_only(&pointers);
        }
        self.notes.handed_over &= !self.owners.is_empty();
        let has_lost_body = self.authors.len() > self.owners.len() + self.left.len();
        if !self.owners.is_empty() && (has_lost_body || self.document.is_changed()) {
            let is_here =
                |author: &&Owner| self.owners.iter().any(|it| std::ptr::eq(it.body, author.body));
            let gone = self.authors.iter().filter(|author| !is_here(author));
            let mut comments: HashSet<String> = gone
                .flat_map(|it| it.body.comments())
                .chain(&self.notes.comments)
                .cloned()
                .collect();
            comments.retain(|comment| {
                !self.owners.iter().any(|it| it.body.comments().contains(comment))
            });
            self.notes.comments.clear();
            if !comments.is_empty() {
                self.notes
                    .comments
                    .extend(self.document.all_comments()?.filter(|it| comments.contains(it)));
            }
        }
        Ok(())
    }

    fn position(&self, marker: &str) -> Option<usize> {
        self.owners.iter().position(|owner| owner.marker == marker)
    }

    /// Makes the file hold `new`'s body: the first time, again, or as an upgrade.
    pub(super) fn merge(&mut self, new: &Owner<'b>, on_conflict: OnConflict) -> Done {
        let returning =
            self.left.iter().position(|it| it.marker == new.marker).map(|at| self.left.remove(at));
        let position = self.position(new.marker);
        let old = position.map(|at| &self.owners[at]).or(returning.as_ref());
        let others = self.owners.iter().filter(|other| other.marker != new.marker);
        let root = Spot { is_in_unit: self.is_one_unit, ..Spot::root(old, others) };
        self.document.marker = new.marker;
        let edits_before = self.document.edit_count();
        let mut merger = Merger {
            target: self.target,
            document: &mut self.document,
            notes: &mut self.notes,
            authors: &self.authors,
            rules: &new.record.rules,
            on_conflict,
            discards_edits: false,
            record: MergeRecord {
                found: BTreeSet::new(),
                lookalikes: Default::default(),
                ..new.record.clone()
            },
            left: Vec::new(),
            remarks: Vec::new(),
        };
        if !self.is_one_unit && merger.document.write_whole(new.body)? {
            merger.notes.set_file_was_empty(true);
        } else {
            merger.add(&root, new.body.root())?;
            let has_added_nothing =
                merger.document.edit_count() == edits_before && !merger.record.found.is_empty();
            if old.is_none()
                && has_added_nothing
                && root.others.is_empty()
                && !merger.rules.keeps_existing
            {
                merger.remarks.push(Remark::AllFound);
            }
        }
        let Merger { record, remarks, .. } = merger;
        self.changed
            .extend((self.document.edit_count() > edits_before).then(|| new.marker.to_owned()));
        self.remarks.extend(remarks.into_iter().map(|remark| (new.marker.to_owned(), remark)));
        // A body that has not changed stays the one whose comments are known.
        let body =
            old.map(|old| old.body).filter(|old| old.text == new.body.text).unwrap_or(new.body);
        let owner = Owner { marker: new.marker, record, body };
        if old.is_none_or(|old| !std::ptr::eq(old.body, body)) {
            self.authors.push(owner.clone());
        }
        match position {
            Some(at) => self.owners[at] = owner,
            None => self.owners.push(owner),
        }
        Ok(())
    }

    /// Takes out what `marker` added, except for what the user has edited or another marker needs.
    pub(super) fn unmerge(&mut self, marker: &str) -> Done {
        let Some(mut leaving) = self.position(marker).map(|at| self.owners.remove(at)) else {
            return Ok(());
        };
        let needs_text = |owner: &Owner| self.document.needs_text_for(owner.body);
        let ends_empty = self.notes.file_was_empty()
            && needs_text(&leaving)
            && !self.owners.iter().any(needs_text);
        self.document.marker = leaving.marker;
        let mut merger = Merger {
            target: self.target,
            document: &mut self.document,
            notes: &mut self.notes,
            authors: &self.authors,
            rules: &leaving.record.rules,
            on_conflict: OnConflict::Refuse,
            discards_edits: self.discards_edits,
            record: MergeRecord { marker: marker.to_owned(), ..MergeRecord::default() },
            left: Vec::new(),
            remarks: Vec::new(),
        };
        let is_gone = ends_empty && merger.document.remove_whole(leaving.body)?;
        if !is_gone {
            merger.remove(&Spot::root(Some(&leaving), self.owners.iter()))?;
        }
        let Merger { left, remarks, .. } = merger;
        if ends_empty && !is_gone {
            self.document.clear_remains_of(leaving.body)?;
        }
        if ends_empty {
            self.notes.set_file_was_empty(false);
        }
        self.remarks.extend(remarks.into_iter().rev().map(|remark| (marker.to_owned(), remark)));
        if !left.is_empty() {
            leaving.disown_all_but(&left);
            self.left.push(leaving);
        }
        Ok(())
    }

    pub(super) fn unmerge_all(&mut self) -> Done {
        while let Some(latest) = self.owners.last() {
            self.unmerge(latest.marker)?;
        }
        self.forget_unused()
    }

    /// Undoes every merge, and applies `merges` instead. `None` if that would lose or move
    /// something of the user's, which shows when the merges of before do not give the same text.
    pub(super) fn rebuilt(&self, merges: &[&Owner<'b>]) -> Option<Self> {
        let mut base = self.clone();
        base.unmerge_all().ok().filter(|()| base.remarks.is_empty())?;
        base.authors.clear();
        let mut redone = base.clone();
        self.owners.iter().try_for_each(|owner| redone.merge(owner, OnConflict::Refuse)).ok()?;
        (redone.document.text().ok()? == self.document.clone().text().ok()?).then_some(())?;
        merges.iter().try_for_each(|owner| base.merge(owner, OnConflict::Refuse)).ok()?;
        base.document.text().ok()?;
        // Remarks that the earlier merges also give were shown when those were made.
        base.remarks.retain(|remark| !redone.remarks.contains(remark));
        Some(base)
    }

    pub(super) fn placement(&self, owner: &Owner<'b>) -> Placement {
        let others = self.owners.iter().filter(|other| other.marker != owner.marker);
        let (file, rules) = (self.document.value(), &owner.record.rules);
        Inspector { target: self.target, file, rules, notes: &self.notes }
            .placement(&Spot::root(Some(owner), others))
    }
}
