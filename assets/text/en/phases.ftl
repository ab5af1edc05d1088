## What parts do

phase-share = { $share }%
phase-separator = {" "}and{" "}
phases = It changes at { $shares } health
