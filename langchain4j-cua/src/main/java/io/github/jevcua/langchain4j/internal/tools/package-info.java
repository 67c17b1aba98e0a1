/** What all tools share, and the tools of subtask mode. */
@NullMarked
package io.github.jevcua.langchain4j.internal.tools;

import org.jspecify.annotations.NullMarked;
