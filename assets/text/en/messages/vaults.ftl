### case_opened: A vault's case opens.

event-case_opened = <reward>The case opens. Step up and take what it held.
