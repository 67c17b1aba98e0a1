/** The example to copy: an agent that {@code application.properties} alone configures. {@code jev ask} runs it. */
@NullMarked
package io.github.jevcua.app.agent;

import org.jspecify.annotations.NullMarked;
