/** The apps, document and form that {@code jev demo} and {@code jev selftest} use on each platform. */
@NullMarked
package io.github.jevcua.app.demo;

import org.jspecify.annotations.NullMarked;
