//! JSON as JavaScript's own values, which spares the download a parser and a writer.

use js_sys::{Array, JSON, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};

use super::Json;

pub(crate) type Output = JsValue;

pub fn parse(text: &str, deepest: usize) -> Option<Json> {
    convert(&JSON::parse(text).ok()?, deepest)
}

fn convert(value: &JsValue, depth_left: usize) -> Option<Json> {
    let inner = depth_left.checked_sub(1)?;
    Some(if let Some(text) = value.as_string() {
        Json::String(text)
    } else if let Some(number) = value.as_f64() {
        // JSON would write a number that has overflowed as null.
        let text = if number.is_finite() { text_of(value.clone())? } else { "∞".into() };
        Json::Number(number, text)
    } else if let Some(flag) = value.as_bool() {
        Json::Bool(flag)
    } else if value.is_null() {
        Json::Null
    } else if let Some(array) = value.dyn_ref::<Array>() {
        let mut items = Vec::new();
        for item in array.iter() {
            items.push(convert(&item, inner)?);
        }
        Json::Array(items)
    } else {
        let mut fields = Vec::new();
        for name in Object::keys(value.unchecked_ref::<Object>()).iter() {
            fields.push((name.as_string()?, convert(&Reflect::get(value, &name).ok()?, inner)?));
        }
        Json::Object(fields)
    })
}

pub fn output(value: &impl Serialize) -> Option<Output> {
    // With other settings `None` would be `undefined`, unlike the command line's. Hiding them from
    // the optimiser makes every build import the same functions, so that all share one glue script.
    value.serialize(std::hint::black_box(&Serializer::json_compatible())).ok()
}

pub fn text_of(output: Output) -> Option<String> {
    JSON::stringify(&output).ok()?.as_string()
}
