//! Dou Dizhu's error types. One that is left out here has the code `other`.

use super::ai::InfoSetError;
use super::{CardsError, EndingError, HandTooLarge, PlayError, Refusal};
use crate::table::TableError;
use crate::table::error::ErrorType;

pub(crate) const ERROR_TYPES: &[ErrorType] = &[
    ErrorType::of::<CardsError>(),
    ErrorType::of::<EndingError>(),
    ErrorType::of::<HandTooLarge>(),
    ErrorType::of::<InfoSetError>(),
    ErrorType::of::<PlayError>(),
    ErrorType::of::<Refusal>(),
    ErrorType::of::<TableError<Refusal>>(),
];
