## What parts do

phase-share = { $share }%
phase-separator = {" "}and{" "}
phases = It changes at { $shares } health
rotates = Takes its moves in turn, and never makes one twice running
mimics-technique = Copies your strongest technique, and announces it first
