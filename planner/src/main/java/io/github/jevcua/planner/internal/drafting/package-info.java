/** Has a chat model write a plan or a flow. */
@NullMarked
package io.github.jevcua.planner.internal.drafting;

import org.jspecify.annotations.NullMarked;
