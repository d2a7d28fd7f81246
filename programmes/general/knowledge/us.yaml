# Model-written from the pages under read_at. `confirmed: false`: the source that people are told was not itself read.
nfcsp:
  skills: [expert.care, expert.support]
  country: US
  names: national family caregiver, nfcsp
  cues: >-
    respite*, respiro, training, support group*, caregiver support, support for, apoyo, grupos de apoyo, arrange
  text:
    en: >-
      The National Family Caregiver Support Program offers respite, training and counseling. Adults caring for someone
      60 or older, or with dementia, may qualify. Call 1-800-677-1116.
    es: >-
      El National Family Caregiver Support Program ofrece respiro, formación y orientación. Pueden calificar adultos
      que cuidan a alguien de 60 años o más, o con demencia. Llama al 1-800-677-1116.
  source: acl.gov
  confirmed: false
  read_at:
    - homecare.com/caregiving-solutions/family-caregiver-support-program
    - workonesouthwest.com/348.html
eldercare_locator:
  skills: [expert.care, expert.support]
  country: US
  names: eldercare locator
  cues: >-
    find, where, who, near me, arrange, contact, looking for, donde, busco, encuentro, consigo, kahan, milega, milegi,
    day care, day cent*, centro de dia, services
  text:
    en: >-
      The Eldercare Locator connects anyone to local services for older people. Call 1-800-677-1116 on weekdays.
    es: >-
      El Eldercare Locator pone a cualquier persona en contacto con servicios locales para mayores. Llama al 1-800-677-1116
      entre semana.
  source: eldercare.acl.gov
  confirmed: false
  read_at:
    - workonesouthwest.com/348.html
line_211:
  skills: [expert.money]
  country: US
  cues: benefits, financial, assistance, bills, rent, food bank, ayuda economica, ayudas, subsidio*, renta
  text:
    en: Calling 211 reaches someone who can point you to local help with food, housing or bills.
    es: Al llamar al 211 te orientan hacia ayuda local con comida, vivienda o facturas.
  source: 211.org
  confirmed: false
  read_at:
    - grantsforseniors.org/unclaimed-senior-benefits-30-billion-left-on-the-table
medicaid_self_directed:
  skills: [expert.money, expert.cover]
  country: US
  names: medicaid
  cues: paid, pay me, paguen, pagar por, paga por, pagan, cobrar, cuidadores
  text:
    en: >-
      Someone on Medicaid who needs care at home may qualify for self-directed care, and most states let a relative
      be paid to give it. The state Medicaid office decides.
    es: >-
      Quien tiene Medicaid y necesita cuidados en casa puede calificar para el cuidado autodirigido, y la mayoría
      de los estados permite pagar a un familiar. Decide la oficina estatal de Medicaid.
  source: medicaid.gov
  confirmed: false
  read_at:
    - legalclarity.org/how-to-be-a-paid-caregiver-for-a-family-member
va_pcafc:
  skills: [expert.money, expert.support]
  country: US
  names: pcafc, veteran*, the va, va caregiver
  cues: stipend, paid
  text:
    en: >-
      The VA's PCAFC gives a stipend, insurance and respite. An adult relative or housemate of a veteran rated 70%
      or more, who needs 6 months or more of personal care, may qualify. Call 1-855-260-3274.
    es: >-
      El PCAFC del VA da un estipendio, seguro y respiro. Puede calificar un familiar o conviviente adulto de un
      veterano con discapacidad del 70% o más que necesite 6 meses o más de cuidado personal. Llama al 1-855-260-3274.
  source: va.gov
  confirmed: false
  read_at:
    - va.gov/caribbean-health-care/programs/va-caregiver-support-program
    - github.com/GSA/usagov-benefits-eligibility
va_general:
  skills: [expert.support]
  country: US
  names: veteran*, the va, va caregiver
  cues: support, apoyo
  text:
    en: >-
      The VA's general caregiver support is for the caregiver of any veteran enrolled in VA health care. It has
      no stipend. Call 1-855-260-3274.
    es: >-
      El apoyo general del VA es para quien cuida a cualquier veterano inscrito en la atención médica del VA. No
      incluye estipendio. Llama al 1-855-260-3274.
  source: caregiver.va.gov
  confirmed: false
  read_at:
    - wis.it.com/how-to-apply-for-va-caregiver-program
medicare_guide:
  skills: [expert.support, expert.cover, expert.care]
  country: US
  names: guide program*, guide model, medicare guide
  cues: dementia, demencia
  text:
    en: >-
      Medicare GUIDE gives a care navigator, a 24/7 line and about $2,500 a year of respite. People with dementia
      on Original Medicare A and B may qualify, through a participating provider; not with Advantage, PACE, hospice
      or a nursing home. Call 1-800-633-4227.
    es: >-
      Medicare GUIDE da un orientador, una línea 24/7 y unos $2,500 al año de respiro. Pueden calificar personas
      con demencia y Medicare Original A y B, con un proveedor participante; no con Advantage, PACE, hospicio o
      residencia. Llama al 1-800-633-4227.
  source: cms.gov
  confirmed: false
  read_at:
    - carethru.com/learn/what-is-GUIDE-for-dementia-patients
    - healthspanswfl.com/learning-center/what-to-expect
hospice_respite:
  skills: [expert.cover, expert.care]
  country: US
  names: hospice respite
  cues: hospice, hospicio
  text:
    en: >-
      Someone enrolled in Medicare hospice may qualify for short inpatient stays, to give their caregiver respite.
      Call 1-800-633-4227.
    es: >-
      Quien está en el hospicio de Medicare puede calificar para estancias cortas en un centro, como respiro para
      quien cuida. Llama al 1-800-633-4227.
  source: medicare.gov
  confirmed: false
  read_at:
    - agingcaredigest.com/caregiver-guides/medicare-respite-dementia-caregivers-guide
extra_help:
  skills: [expert.cover, expert.money]
  country: US
  names: extra help, part d
  cues: prescription*, drug*, medicine*, medicamento*, medicina*
  text:
    en: >-
      Extra Help lowers Medicare drug costs. People with low income and assets may qualify, and it is automatic
      with Medicaid or SSI. Call 1-800-772-1213.
    es: >-
      Extra Help reduce el costo de los medicamentos de Medicare. Pueden calificar personas con pocos ingresos y
      bienes, y es automático con Medicaid o SSI. Llama al 1-800-772-1213.
  source: ssa.gov
  confirmed: false
  read_at:
    - grantsforseniors.org/unclaimed-senior-benefits-30-billion-left-on-the-table
medicare_savings:
  skills: [expert.cover, expert.money]
  country: US
  names: medicare savings, part b, parte b
  cues: premium*, primas
  text:
    en: >-
      Under the Medicare Savings Programs the state pays Part B premiums. People on Medicare with a low income may
      qualify. Call 1-800-633-4227.
    es: >-
      Con los Medicare Savings Programs, el estado paga las primas de la Parte B. Pueden calificar personas con
      Medicare y bajos ingresos. Llama al 1-800-633-4227.
  source: medicare.gov
  confirmed: false
  read_at:
    - tryondailybulletin.com/2011/06/10/assistance-programs-for-lower-income-seniors
ship:
  skills: [expert.cover]
  country: US
  names: medicare
  cues: health insurance, medical insurance, seguro medico, seguro de salud, cover*, cubre
  text:
    en: SHIP gives free Medicare counseling to people on Medicare and their families. Call 1-877-839-2675.
    es: >-
      SHIP da orientación gratuita sobre Medicare a beneficiarios y a sus familias. Llama al 1-877-839-2675.
  source: shiphelp.org
  confirmed: false
snap:
  skills: [expert.money]
  country: US
  names: snap, food stamps, estampillas, cupones
  cues: food, groceries, comida
  text:
    en: >-
      SNAP helps pay for food. Households with a low income may qualify, and each state decides. Call 1-800-221-5689.
    es: >-
      SNAP ayuda a pagar la comida. Pueden calificar hogares de bajos ingresos, y decide cada estado. Llama al 1-800-221-5689.
  source: fns.usda.gov/snap
  confirmed: false
  read_at:
    - grantsforseniors.org/unclaimed-senior-benefits-30-billion-left-on-the-table
liheap:
  skills: [expert.money]
  country: US
  names: liheap
  cues: energy, heating, electric*, utilit*, gas, la luz, calefaccion
  text:
    en: >-
      LIHEAP helps with energy bills. Households with a low income may qualify, depending on the state and its funding.
      Call 1-866-674-6327.
    es: >-
      LIHEAP ayuda con las facturas de energía. Pueden calificar hogares de bajos ingresos, según el estado y sus
      fondos. Llama al 1-866-674-6327.
  source: energyhelp.us
  confirmed: false
  read_at:
    - grantsforseniors.org/unclaimed-senior-benefits-30-billion-left-on-the-table
ssi:
  skills: [expert.money]
  country: US
  names: ssi, supplemental security
  cues: disab*, discapacidad, pension
  text:
    en: >-
      People who are 65 or older, blind or disabled, and have little income, may qualify for Supplemental Security
      Income. Call 1-800-772-1213.
    es: >-
      Pueden calificar para Supplemental Security Income personas de 65 años o más, ciegas o con discapacidad, con
      pocos ingresos. Llama al 1-800-772-1213.
  source: ssa.gov/ssi
  confirmed: false
  read_at:
    - github.com/GSA/usagov-benefits-eligibility
fmla:
  skills: [expert.rights]
  country: US
  names: fmla
  cues: leave, time off, at work, carer*, caregiver*, fire*, employer, job, permiso*, licencia, cuidador*, despedir*, dias libres
  text:
    en: >-
      FMLA gives 12 weeks of unpaid, job-protected leave to care for a spouse, child or parent. You may qualify
      after 12 months and 1,250 hours with an employer that has 50 or more staff within 75 miles. Call 1-866-487-9243.
    es: >-
      La FMLA da 12 semanas de permiso sin sueldo, con el puesto protegido, para cuidar a cónyuge, hijo, padre o
      madre. Puedes calificar tras 12 meses y 1,250 horas con un empleador de 50 o más personas en 75 millas. Llama
      al 1-866-487-9243.
  source: dol.gov/agencies/whd/fmla
  confirmed: false
  read_at:
    - webapps.dol.gov/elaws/whd/fmla/6f.aspx
    - iamfutureproof.org/knowledge-base/the-family-and-medical-leave-act-fmla
hud_counseling:
  skills: [expert.money]
  country: US
  names: hud
  cues: rent, mortgage, evict*, housing, renta, alquiler, hipoteca
  text:
    en: HUD housing counseling is for anyone facing trouble with rent or a mortgage. Call 1-800-569-4287.
    es: >-
      La asesoría de vivienda de HUD es para cualquier persona con problemas de renta o hipoteca. Llama al 1-800-569-4287.
  source: hud.gov/counseling
  confirmed: false
alzheimers_helpline:
  skills: [expert.support]
  country: US
  names: alzheimers association
  cues: dementia, alzheimer*, demencia, helpline, linea de ayuda
  text:
    en: >-
      The Alzheimer's Association, a charity, has a 24/7 helpline for anyone affected by dementia: 1-800-272-3900.
    es: >-
      La Alzheimer's Association, sin fines de lucro, tiene una línea 24/7 para cualquier persona afectada por la
      demencia: 1-800-272-3900.
  source: alz.org
  confirmed: false
  read_at:
    - caregiver.org/state-list-views
samhsa:
  skills: [expert.therapy]
  country: US
  names: samhsa
  cues: >-
    find, where, who, near me, arrange, contact, looking for, donde, busco, encuentro, consigo, kahan, milega, milegi,
    free, afford, get, cheap, gratuit*, barat*, therap*, counsel*, terap*, psicolog*
  text:
    en: >-
      SAMHSA's National Helpline refers people to local mental health care, including places that charge by income.
      It is free, confidential and open 24/7, and does not give counseling itself. Call 1-800-662-4357.
    es: >-
      La línea nacional de SAMHSA deriva a servicios locales de salud mental, incluidos los que cobran según ingresos.
      Es gratuita, confidencial y atiende 24/7 en español, pero no da terapia. Llama al 1-800-662-4357.
  source: samhsa.gov
  confirmed: false
  read_at:
    - thewrightinitiative.com/misc/need-help-with-mental-health.html
