//! The questions that an ambiguous sheet raises. Their ids are made from what the sheet says, so an
//! answer given in one preview still applies in the next.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub id: String,
    pub text: String,
    pub rows: Vec<u64>,
    pub choices: Vec<Choice>,
    /// The id of the choice made.
    #[schema(required)]
    pub answer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub id: String,
    pub label: String,
}

pub(super) struct Questions<'a> {
    answers: &'a BTreeMap<String, String>,
    asked: HashMap<String, Question>,
}

impl<'a> Questions<'a> {
    pub(super) fn new(answers: &'a BTreeMap<String, String>) -> Self {
        Self { answers, asked: HashMap::new() }
    }

    /// Records a question, and gives the value of the choice made. An answer that is not among the choices is ignored.
    pub(super) fn ask<T>(&mut self, id: &str, text: String, row: u64, choices: Vec<(Choice, T)>) -> Option<T> {
        let chosen = choices.iter().position(|(choice, _)| self.answers.get(id) == Some(&choice.id));
        let (choices, meanings): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let answer = chosen.and_then(|_| self.answers.get(id).cloned());
        self.asked.entry(id.to_owned()).or_insert(Question {
            id: id.to_owned(),
            text,
            rows: Vec::new(),
            choices,
            answer,
        });
        self.also_concerns(id, row);
        meanings.into_iter().nth(chosen?)
    }

    /// Adds a row to the question, if it was asked.
    pub(super) fn also_concerns(&mut self, id: &str, row: u64) {
        if let Some(question) = self.asked.get_mut(id) {
            question.rows.push(row);
        }
    }

    pub(super) fn finish(self) -> Vec<Question> {
        let mut questions: Vec<Question> = self.asked.into_values().collect();
        for question in &mut questions {
            question.rows.sort_unstable();
            question.rows.dedup();
        }
        questions.sort_by(|a, b| (a.rows.first(), &a.id).cmp(&(b.rows.first(), &b.id)));
        questions
    }
}
