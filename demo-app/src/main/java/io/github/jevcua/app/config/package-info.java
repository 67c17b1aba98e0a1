/** The person's files, and runtimes that are set up from them. */
@NullMarked
package io.github.jevcua.app.config;

import org.jspecify.annotations.NullMarked;
