//! Handing a result to the user, as a file or on the clipboard.

use super::{Dom, document, window};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

#[wasm_bindgen]
extern "C" {
    // web-sys's binding cannot report that an insecure page has no clipboard at all.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &JsValue) -> Result<Promise, JsValue>;
}

/// Joins strings or byte arrays into a blob.
pub fn blob(parts: &Array, media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(parts, &options).unwrap_throw()
}

pub fn download(blob: &Blob, file_name: &str) {
    let url = Url::create_object_url_with_blob(blob).unwrap_throw();
    let link = document()
        .create_element("a")
        .unwrap_throw()
        .with("href", &url)
        .with("download", file_name);
    link.unchecked_ref::<HtmlElement>().click();
    // Some browsers read the blob only after the click has returned.
    let revoke = Closure::once_into_js(move || _ = Url::revoke_object_url(&url));
    _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(revoke.unchecked_ref(), 30_000);
}

/// Copies a JavaScript string, and later says whether the browser allowed it.
pub fn write_clipboard(text: &JsValue, done: Box<dyn FnOnce(bool)>) {
    #[wasm_bindgen]
    extern "C" {
        type Outcome;
        #[wasm_bindgen(method)]
        fn then(this: &Outcome, resolved: &JsValue, rejected: &JsValue);
    }
    let promise = write_text(text).unwrap_or_else(|error| Promise::reject(&error));
    // Exactly one of the two runs, so one closure serves both: success brings no value.
    let settled = Closure::once_into_js(move |error: JsValue| done(error.is_undefined()));
    promise.unchecked_ref::<Outcome>().then(&settled, &settled);
}
