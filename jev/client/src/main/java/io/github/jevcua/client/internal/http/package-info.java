/** Speaks Jev's protocol over HTTP: the endpoint, the JSON, retries and errors. */
@NullMarked
package io.github.jevcua.client.internal.http;

import org.jspecify.annotations.NullMarked;
